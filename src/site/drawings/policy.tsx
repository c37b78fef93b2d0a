import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { status } from '../../content/parts';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { ColumnHeads } from '../ui/column-heads';
import { Illustration } from '../ui/illustration';
import { checkRowLength, frameFields } from './fields';

const schema = group('Policy by zone', {
  ...frameFields,
  columns: list('Column headings, the first for the zones', line('Heading'), { min: 2, max: 4 }),
  rows: list(
    'Zones',
    group('Zone', {
      zone: line('Zone'),
      rights: list('Rights', status, { max: 3 }).meta({ forEach: { list: 'columns', after: 1 } }),
    }),
    { max: 8 },
  ),
}).superRefine(({ columns, rows }, context) => {
  for (const [index, { rights }] of rows.entries())
    checkRowLength(columns.slice(1), rights, ['rows', index, 'rights'], context);
});

const cell = 'py-4 pr-2 first:w-1/3 first:pl-4 sm:first:pl-6';

function PolicyDrawing({ columns, rows, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <table aria-label={frame.title} className="w-full table-fixed text-left">
        <thead className="text-xs text-muted">
          <ColumnHeads columns={columns} cellClassName={`${cell} font-medium`} />
        </thead>
        <tbody>
          {rows.map(({ zone, rights }) => (
            <tr key={zone} className="border-t border-line">
              <th scope="row" className={`${cell} font-medium`}>
                {zone}
              </th>
              {rights.map((right, index) => (
                <td key={columns[index + 1]} className={cell}>
                  <Chip {...right} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Illustration>
  );
}

export const policyDrawing = defineBlock({
  type: 'policy',
  label: 'Policy by zone',
  help: 'What may be done in each zone.',
  schema,
  Component: PolicyDrawing,
  sample: {
    title: 'Policy by zone',
    columns: ['Zone', 'An action'],
    rows: [{ zone: 'A zone', rights: [{ label: 'Held', signal: 'threat' }] }],
  },
});
