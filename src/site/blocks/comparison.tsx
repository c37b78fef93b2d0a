import type { z } from 'zod';
import { group } from '../../content/fields';
import { defineBlock } from '../block';
import { ComparisonTable } from '../ui/comparison-table';
import { WideHeading } from '../ui/heading';
import { headingFields, Section, sectionFields } from './section';
import { checkRows, tableFields } from './table-fields';

const schema = group('Comparison', {
  ...headingFields,
  ...tableFields,
  ...sectionFields,
}).superRefine(checkRows);

function Comparison(props: z.output<typeof schema>) {
  return (
    <Section of={props} className="grid gap-10 lg:gap-14">
      <WideHeading {...props} />
      <ComparisonTable {...props} />
    </Section>
  );
}

export const comparison = defineBlock({
  type: 'comparison',
  label: 'Comparison',
  help: 'A table with our column picked out. The cells Yes, No and Limited get a mark.',
  schema,
  Component: Comparison,
  sample: {
    title: 'Say what is compared',
    caption: 'What the table compares',
    columns: ['Capability', 'Ours', 'Theirs'],
    rows: [
      { name: 'First capability', values: ['Yes', 'No'] },
      { name: 'Second capability', values: ['A few words', 'Limited'] },
    ],
  },
});
