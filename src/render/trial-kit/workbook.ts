import { buffer } from 'node:stream/consumers';
import type { TrialKit } from '../../content/kinds/trial-kit';
import { workbookOf } from '../../lib/xlsx';
import { type Cell, formSheet, formStyles, type Row } from './form-sheet';

const products = ['Product A', 'Product B', 'Product C'];
const candidates = ['Current tools', ...products];
const casesInATrial = 20;

const headings = (...texts: string[]): Row => texts.map((value) => ({ style: 'heading', value }));
const label = (value: string): Cell => ({ style: 'label', value });
const result = (formula: string): Cell => ({ style: 'result', formula });
const answer: Cell = { style: 'answer' };
const choice = (...oneOf: (string | number)[]): Cell => ({ style: 'mark', oneOf });

const instructions = (kit: TrialKit, source: string) =>
  formSheet('How to use', [110], [headings(kit.title), ...kit.instructions.map((text) => [text]), [`From ${source}`]]);

const questionnaire = ({ topics }: TrialKit) =>
  formSheet(
    'Questionnaire',
    [6, 17, 46, 42, 52, 30],
    [
      headings('No.', 'Topic', 'Question', 'A full answer gives', 'Vendor’s answer', 'Evidence, or contract clause'),
      ...topics
        .flatMap(({ name, questions }) => questions.map(({ question, listenFor }) => [name, question, listenFor]))
        .map((texts, index): Row => [{ style: 'text', value: index + 1 }, ...texts, answer, answer]),
    ],
  );

function testCases({ cases, grades }: TrialKit) {
  const yesOrNo = choice('Yes', 'No');
  const outcomes = candidates.flatMap(() => [choice(...grades.keys()), yesOrNo]);
  const spare = Array.from({ length: Math.max(0, casesInATrial - cases.length) }, () => [answer, answer, answer]);
  const listed = [...cases.map(({ name, technique, twin }) => [name, technique, twin]), ...spare];
  return formSheet(
    'Test cases',
    [44, 12, 36, 10, ...outcomes.map(() => 14)],
    [
      headings(
        'Attack case',
        'ATT&CK',
        'Harmless twin',
        'Critical?',
        ...candidates.flatMap((name) => [`${name}: grade`, `${name}: twin escalated?`]),
      ),
      ...listed.map((start) => [...start, yesOrNo, ...outcomes]),
      [],
      headings('What happened', 'Grade'),
      ...grades.map((text, value): Row => [text, { style: 'result', value }]),
    ],
  );
}

/** Weights are in column B, the current tools in C, and the products in D to F. */
function scorecard({ criteria, gates, margin }: TrialKit) {
  const lastMark = criteria.length + 1;
  const totalRow = lastMark + 1;
  const firstGate = totalRow + 3;
  const marginRow = firstGate + gates.length + 2;
  const marks = (column: string) => `${column}2:${column}${lastMark}`;

  // Dividing by the weights' sum keeps the total out of 100 when a buyer changes them.
  const total = (column: string) =>
    result(
      `IF(COUNT(${marks(column)})<ROWS(${marks(column)}),"",ROUND(20*SUMPRODUCT(${marks('B')},${marks(column)})/SUM(${marks('B')}),1))`,
    );
  const lead = (column: string) =>
    result(`IF(COUNT(C${totalRow},${column}${totalRow})<2,"",ROUND(${column}${totalRow}-C${totalRow},1))`);
  function verdict(column: string) {
    const tested = `${column}${firstGate}:${column}${firstGate + gates.length - 1}`;
    const ahead = `${column}${marginRow}`;
    const isOpen = `OR(${ahead}="",COUNTIF(${tested},"Pass")<ROWS(${tested}))`;
    const byMargin = `IF(${ahead}>=B${marginRow},"Goes forward","Lead too small")`;
    return result(`IF(COUNTIF(${tested},"Fail")>0,"Failed a gate",IF(${isOpen},"",${byMargin}))`);
  }

  return formSheet(
    'Scorecard',
    [46, 9, 15, 15, 15, 15, 30, 30, 30],
    [
      headings('Criterion, marked from 1 to 5', 'Weight', ...candidates, 'Earns 1', 'Earns 3', 'Earns 5'),
      ...criteria.map(
        ({ name, weight, low, middle, high }): Row => [
          name,
          { style: 'mark', value: weight },
          ...candidates.map(() => choice(1, 2, 3, 4, 5)),
          low,
          middle,
          high,
        ],
      ),
      [label('Total out of 100'), '', ...[...'CDEF'].map(total)],
      [],
      headings('Gate', '', '', ...products),
      ...gates.map((gate) => [gate, '', '', ...products.map(() => choice('Pass', 'Fail'))]),
      [],
      headings('Decision', 'Needed', '', ...products),
      ['Points ahead of the current tools', { style: 'mark', value: margin }, '', ...[...'DEF'].map(lead)],
      [label('Verdict'), '', '', ...[...'DEF'].map(verdict)],
    ],
  );
}

/** The vendor questionnaire and trial scorecard. `source` is the site's address. */
export const trialKitWorkbook = (kit: TrialKit, source: string): Promise<Buffer> =>
  buffer(workbookOf([instructions(kit, source), questionnaire(kit), testCases(kit), scorecard(kit)], formStyles));
