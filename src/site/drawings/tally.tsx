import type { z } from 'zod';
import { group, line, list, nameFrom } from '../../content/fields';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { checkOneOf, checkRowLength, frameFields, wholeNumber } from './fields';

const schema = group('Tally', {
  ...frameFields,
  columns: list('Columns', line('Column'), { min: 2, max: 6 }),
  rows: list(
    'Rows',
    group('Row', {
      name: line('Name'),
      counts: list('Counts', wholeNumber('Count', 0, 6), { min: 2, max: 6 }).meta({ forEach: { list: 'columns' } }),
    }),
    { max: 8 },
  ),
  totalLabel: line('Label of the totals'),
  finding: group('Finding', { column: nameFrom('columns', 'Column to pick out'), text: line('Why') }),
}).superRefine(({ columns, rows, finding }, context) => {
  checkOneOf(columns, finding.column, ['finding', 'column'], context);
  for (const [index, { counts }] of rows.entries()) checkRowLength(columns, counts, ['rows', index, 'counts'], context);
});

function TallyDrawing({ columns, rows, totalLabel, finding, ...frame }: z.output<typeof schema>) {
  const highlightClass = (index: number) => (columns[index] === finding.column ? 'bg-threat/10' : '');
  const totals = columns.map((_, index) => rows.reduce((sum, { counts }) => sum + (counts[index] ?? 0), 0));

  return (
    <Illustration {...frame}>
      <div className="p-4 sm:p-6">
        <table className="w-full table-fixed text-center">
          <caption className="sr-only">{frame.title}</caption>
          <thead className="text-xs text-muted">
            <tr>
              <td className="w-20 sm:w-28" />
              {columns.map((column, index) => (
                <th key={column} scope="col" className={`rounded-t-control py-2 font-medium ${highlightClass(index)}`}>
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, counts }) => (
              <tr key={name} className="border-t border-line">
                <th scope="row" className="h-12 text-left font-normal">
                  {name}
                </th>
                {counts.map((count, index) => (
                  <td key={columns[index]} className={highlightClass(index)}>
                    <span className="sr-only">{count}</span>
                    <span className="mx-auto flex w-6 flex-wrap justify-center gap-1">
                      {[...Array(count).keys()].map((dot) => (
                        <span
                          key={dot}
                          className={`size-2 rounded-full ${highlightClass(index) ? 'bg-threat' : 'bg-field'}`}
                        />
                      ))}
                    </span>
                  </td>
                ))}
              </tr>
            ))}
            <tr className="border-t border-fg">
              <th scope="row" className="text-left font-semibold">
                {totalLabel}
              </th>
              {totals.map((total, index) => (
                <td
                  key={columns[index]}
                  className={`h-14 rounded-b-control ${highlightClass(index)} ${highlightClass(index) && 'text-h3 font-semibold text-threat'}`}
                >
                  {total}
                </td>
              ))}
            </tr>
          </tbody>
        </table>
        <p className="mt-4 text-muted">{finding.text}</p>
      </div>
    </Illustration>
  );
}

export const tallyDrawing = defineBlock({
  type: 'tally',
  label: 'Tally',
  help: 'Small counts in a table, with one column picked out.',
  schema,
  Component: TallyDrawing,
  sample: {
    title: 'Tally',
    columns: ['A', 'B'],
    rows: [{ name: 'A row', counts: [1, 3] }],
    totalLabel: 'Total',
    finding: { column: 'B', text: 'Why it stands out.' },
  },
});
