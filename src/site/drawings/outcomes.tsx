import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { status } from '../../content/parts';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Illustration } from '../ui/illustration';
import { checkRowLength, frameFields } from './fields';

const cell = group('Outcome', { text: line('Text').optional(), ...status.shape });

const schema = group('Table of outcomes', {
  ...frameFields,
  rowsHeading: line('Heading above the names of the rows').optional(),
  columns: list('Column headings', line('Heading'), { max: 3 }),
  rows: list(
    'Rows',
    group('Row', {
      name: line('Name'),
      cells: list('Outcomes', cell, { max: 3 }).meta({ forEach: { list: 'columns' } }),
    }),
    { max: 8 },
  ),
}).superRefine(({ columns, rows }, context) => {
  for (const [index, { cells }] of rows.entries()) checkRowLength(columns, cells, ['rows', index, 'cells'], context);
});

const chipsOnly = { head: 'text-xs', row: '', name: 'w-1/3 py-4 pr-2 font-medium', cell: 'py-4 pr-2' };

/** Sentences need the width, so on a phone each cell takes a line of its own, under its column's name. */
const withSentences = {
  head: 'max-md:hidden',
  row: 'gap-4 align-top max-md:grid max-md:py-5 max-md:first:border-0',
  name: 'text-h4 md:w-1/5 md:py-6 md:pr-6',
  cell: 'text-base max-md:px-4 md:px-6 md:py-6 md:last:bg-accent/5',
};

function OutcomesDrawing({ rowsHeading, columns, rows, ...frame }: z.output<typeof schema>) {
  const hasSentences = rows.some(({ cells }) => cells.some(({ text }) => text));
  const classes = hasSentences ? withSentences : chipsOnly;
  const Corner = rowsHeading ? 'th' : 'td';
  return (
    <Illustration {...frame}>
      <table aria-label={frame.title} className="w-full table-fixed text-left">
        <thead className={`text-muted ${classes.head}`}>
          <tr className="*:py-4! *:text-[1em]! *:font-medium">
            <Corner className={`pl-4 sm:pl-6 ${classes.name}`}>{rowsHeading}</Corner>
            {columns.map((column) => (
              <th key={column} scope="col" className={classes.cell}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, cells }) => (
            <tr key={name} className={`border-t border-line ${classes.row}`}>
              <th scope="row" className={`pl-4 sm:pl-6 ${classes.name}`}>
                {name}
              </th>
              {cells.map(({ text, ...status }, index) => (
                <td key={columns[index]} className={classes.cell}>
                  {hasSentences && <b className="eyebrow block md:hidden">{columns[index]}</b>}
                  {text && <p className="mb-3 md:min-h-12">{text}</p>}
                  <Chip {...status} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Illustration>
  );
}

export const outcomesDrawing = defineBlock({
  type: 'outcomes',
  label: 'Table of outcomes',
  help: 'A status in each cell, with or without a sentence: a policy, or an old way beside a new one.',
  schema,
  Component: OutcomesDrawing,
  sample: {
    title: 'Table of outcomes',
    columns: ['Before', 'After'],
    rows: [
      {
        name: 'A case',
        cells: [
          { text: 'What used to happen', label: 'Held', signal: 'threat' },
          { text: 'What happens now', label: 'Done', signal: 'safe' },
        ],
      },
    ],
  },
});
