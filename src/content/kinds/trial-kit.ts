import type { z } from 'zod';
import { group, line, list, number, paragraph } from '../fields';
import { yamlFile } from '../kind';

export const trialKitPath = '/xdr-questionnaire-and-scorecard.xlsx';

const question = group('Question', {
  question: paragraph('Question', { max: 400 }),
  listenFor: paragraph('A full answer gives', { max: 400 }),
});

const criterion = group('Criterion', {
  name: line('Name', { max: 80 }),
  weight: number('Weight', { max: 100, help: 'The weights add up to 100.' }),
  low: paragraph('What earns 1', { max: 300 }),
  middle: paragraph('What earns 3', { max: 300 }),
  high: paragraph('What earns 5', { max: 300 }),
});

const testCase = group('Test case', {
  name: line('Attack case', { max: 200 }),
  technique: line('ATT&CK technique', { max: 40 }),
  twin: line('Harmless twin', { max: 200 }),
});

const schema = group(
  'Buyer’s spreadsheet',
  {
    title: line('Title', { max: 100 }),
    instructions: list('How to use it', paragraph('Paragraph', { max: 600 }), { max: 20 }),
    topics: list(
      'Questionnaire',
      group('Topic', { name: line('Name', { max: 60 }), questions: list('Questions', question) }),
    ),
    cases: list('Test cases', testCase),
    grades: list('Grades of a test case, from 0 up', line('Grade', { max: 200 }), { min: 2, max: 10 }),
    criteria: list('Scorecard', criterion, { max: 20 }).refine(
      (criteria) => Math.round(criteria.reduce((sum, { weight }) => sum + weight, 0)) === 100,
      'needs weights that add up to 100',
    ),
    gates: list('Gates', line('Gate', { max: 200 }), { max: 20 }),
    margin: number('Points by which a product must beat the current tools', { max: 100 }),
  },
  `Each publish makes the spreadsheet at ${trialKitPath} from this.`,
);

export type TrialKit = z.output<typeof schema>;

export const trialKit = {
  ...yamlFile('Buyer’s spreadsheet', 'trial-kit.yaml', schema),
  help: 'The questionnaire and scorecard that buyers download',
};
