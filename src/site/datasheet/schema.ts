import type { z } from 'zod';
import { claimId, group, line, list, paragraph } from '../../content/fields';
import { linkAction, point } from '../../content/parts';
import { checkRows, tableFields } from '../blocks/table-fields';

const title = line('Heading');

const table = (label: string, maxRows: number) =>
  group(label, {
    title,
    columns: tableFields.columns,
    rows: tableFields.rows.max(maxRows, `has room for ${maxRows} at most`).meta({ title: 'Rows' }),
  }).superRefine(checkRows);

const points = (label: string) => group(label, { title, points: list('Points', point, { max: 4 }) });

/** The list limits keep the content within two sides of A4. */
export const schema = group('Data sheet', {
  masthead: group('Masthead', {
    label: line('Beside the logo'),
    title,
    text: paragraph('Text', { max: 250 }),
    claims: list('Figures', claimId('Figure'), { max: 4 }),
  }),
  flow: group('Three stages', {
    title,
    stages: list('Stages', group('Stage', { role: line('Role'), ...point.shape, output: line('What comes out') }), {
      min: 3,
      max: 3,
    }),
  }),
  coverage: table('Table on page 1', 6),
  uses: points('Points on page 1'),
  modes: table('Table on page 2', 4),
  safeguards: points('Points on page 2'),
  rollout: group('Timeline', {
    title,
    stages: list('Stages', group('Stage', { claim: claimId('Figure'), text: paragraph('Text', { max: 200 }) }), {
      max: 3,
    }),
  }),
  questions: group('Questions', { title, items: list('Questions', line('Question', { max: 120 }), { max: 6 }) }),
  contact: group('Contact', {
    title,
    action: linkAction,
    addresses: list('Addresses, written out for paper', linkAction, { max: 3 }),
    offices: line('Offices'),
  }),
  footer: group('Foot of each page', { text: line('Text'), page: line('Page number', { slots: ['number'] }) }),
});

export type Datasheet = z.output<typeof schema>;
