import type { z } from 'zod';
import { group, line, list } from '../../content/fields';

const cells = list('Cells', line('Cell'), { max: 4 }).meta({ forEach: { list: 'columns', after: 1 } });

export const tableFields = {
  caption: line('Name for screen readers'),
  columns: list('Column headings', line('Column heading'), { min: 2, max: 5 }),
  rows: list('Rows', group('Row', { name: line('Row heading'), values: cells }), {
    max: 40,
  }),
};

export function checkRows(
  { columns, rows }: Omit<z.output<z.ZodObject<typeof tableFields>>, 'caption'>,
  context: z.RefinementCtx,
) {
  const expectedCount = columns.length - 1;
  rows.forEach(({ values }, index) => {
    if (values.length !== expectedCount)
      context.addIssue({
        code: 'custom',
        path: ['rows', index, 'values'],
        message: `needs ${expectedCount}, one for each column after the first, but has ${values.length}`,
      });
  });
}
