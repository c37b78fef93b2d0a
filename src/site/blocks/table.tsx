import type { z } from 'zod';
import { choice, group } from '../../content/fields';
import { runningText } from '../../content/rich-text/field';
import { defineBlock } from '../block';
import { WideHeading } from '../ui/heading';
import { RichText } from '../ui/rich-text';
import { TextTable } from '../ui/text-table';
import { headingFields, Section, sectionFields } from './section';
import { checkRows, tableFields } from './table-fields';

const schema = group('Table', {
  ...headingFields,
  ...tableFields,
  note: runningText('Small print').optional(),
  layout: choice('Layout', { open: 'Open', card: 'In a card' }).optional(),
  ...sectionFields,
}).superRefine(checkRows);

function Table(props: z.output<typeof schema>) {
  const { caption, columns, rows, note, layout } = props;
  const inCard = layout === 'card';
  return (
    <Section of={props} className={inCard ? 'card p-4 sm:p-8' : ''}>
      <WideHeading {...props} size={inCard ? 'small' : undefined} />
      <TextTable
        caption={caption}
        columns={columns}
        rows={rows.map(({ name, values }) => [name, ...values])}
        className={inCard ? 'mt-6' : 'mt-10 lg:mt-14'}
      />
      <RichText text={note} className="border-t border-line pt-5 text-sm text-muted" />
    </Section>
  );
}

export const table = defineBlock({
  type: 'table',
  label: 'Table',
  help: 'Rows and columns of sentences. On a phone each row becomes a list.',
  schema,
  Component: Table,
  sample: {
    title: 'Say what the table sets out',
    caption: 'What the table holds',
    columns: ['Subject', 'First column', 'Second column'],
    rows: ['First row', 'Second row'].map((name) => ({ name, values: ['A short sentence', 'Another'] })),
  },
});
