import type { z } from 'zod';
import { choice, group, line, list } from '../../content/fields';
import { richPoint } from '../../content/parts';
import { runningText } from '../../content/rich-text/field';
import { defineBlock } from '../block';
import { Subheading, WideHeading } from '../ui/heading';
import { RichText } from '../ui/rich-text';
import { headingFields, Section, sectionFields } from './section';
import { samplePoints } from './shared-fields';

const schema = group('Points with notes', {
  ...headingFields,
  noteLabel: line('Word before each note'),
  rows: list('Rows', group('Row', { ...richPoint.shape, note: runningText('Note', { formatting: 'lists' }) }), {
    max: 12,
  }),
  layout: choice('Layout', {
    boxed: 'Notes in boxes',
    numbered: 'Numbered notes',
    plain: 'One-word titles, plain notes',
  }).optional(),
  ...sectionFields,
});

const layoutClasses = {
  boxed: {
    list: 'grid gap-8',
    row: 'items-start gap-x-12 gap-y-4 pt-8 lg:grid-cols-3',
    title: 'text-h3',
    text: 'text-muted',
    note: 'well rounded-card p-5',
    label: 'eyebrow block',
  },
  numbered: {
    list: 'border-b border-line',
    row: 'items-center gap-x-12 gap-y-2 py-6 lg:grid-cols-3',
    title: 'text-h4',
    text: 'text-base text-muted',
    note: 'well rounded-control px-4 py-3 max-lg:mt-2',
    label: 'text-accent',
  },
  plain: {
    list: '',
    row: 'items-baseline gap-x-10 gap-y-2 py-6 last:pb-0 md:grid-cols-[12rem_1fr_1fr]',
    title: 'text-h3 text-accent',
    text: 'font-medium',
    note: 'text-muted',
    label: 'text-fg',
  },
};

function Rows(props: z.output<typeof schema>) {
  const { rows, noteLabel, layout = 'boxed' } = props;
  const classes = layoutClasses[layout];
  const labelOf = (index: number) =>
    ({ boxed: noteLabel, numbered: `${noteLabel} ${index + 1}.`, plain: `${noteLabel}:` })[layout];
  return (
    <Section of={props}>
      <WideHeading {...props} />
      <ol className={`mt-10 lg:mt-14 ${classes.list}`}>
        {rows.map(({ title, text, note }, index) => (
          <li key={title} className={`grid border-t border-line ${classes.row}`}>
            <Subheading className={classes.title}>{title}</Subheading>
            <RichText text={text} className={classes.text} />
            <RichText
              text={note}
              lead={<b className={classes.label}>{labelOf(index)}</b>}
              className={`text-base ${classes.note}`}
            />
          </li>
        ))}
      </ol>
    </Section>
  );
}

export const rows = defineBlock({
  type: 'rows',
  label: 'Points with notes',
  help: 'Wide rows, each with a note beside it, such as a test to run or a limit.',
  schema,
  Component: Rows,
  sample: {
    title: 'Say what the rows have in common',
    noteLabel: 'Try it',
    rows: samplePoints.map((point) => ({ ...point, note: 'Say how the reader can check this.' })),
  },
});
