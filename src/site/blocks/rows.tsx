import type { z } from 'zod';
import { choice, group, line, list } from '../../content/fields';
import { richPoint, status } from '../../content/parts';
import { runningText } from '../../content/rich-text/field';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Subheading, WideHeading } from '../ui/heading';
import { ItemActions, itemActionFields } from '../ui/item-actions';
import { RichText } from '../ui/rich-text';
import { headingFields, Section, sectionFields } from './section';
import { samplePoints } from './shared-fields';

const schema = group('Points with notes', {
  ...headingFields,
  textLabel: line('Word before each text').optional(),
  noteLabel: line('Word before each note').optional(),
  rows: list(
    'Rows',
    group('Row', {
      ...richPoint.shape,
      status: status.optional(),
      note: runningText('Note', { formatting: 'lists' }).optional(),
      ...itemActionFields,
    }),
    { max: 12 },
  ),
  layout: choice('Layout', {
    boxed: 'Notes in boxes',
    numbered: 'Numbered notes',
    plain: 'One-word titles, plain notes',
    compared: 'Before and after, under column headings',
    remarks: 'Remarks in quotation marks',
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
  compared: {
    list: 'border-b border-line',
    row: 'gap-x-10 gap-y-2 py-6 md:grid-cols-3',
    title: 'text-h4',
    text: 'text-base text-muted',
    note: '',
    label: 'text-accent md:sr-only',
  },
  remarks: {
    list: 'grid gap-8',
    row: 'gap-x-20 gap-y-4 pt-8 md:grid-cols-2',
    title: 'text-h3 font-medium',
    text: 'text-base text-muted',
    note: 'md:col-start-2',
    label: 'text-accent',
  },
};

function Rows(props: z.output<typeof schema>) {
  const { rows, textLabel, noteLabel, layout = 'boxed' } = props;
  const classes = layoutClasses[layout];
  const hasHeads = layout === 'compared' && (textLabel || noteLabel);
  const label = (word: string | undefined, index: number, className: string) =>
    word && (
      <b className={className}>
        {layout === 'boxed' ? word : layout === 'numbered' ? `${word} ${index + 1}.` : `${word}:`}
      </b>
    );
  return (
    <Section of={props}>
      <WideHeading {...props} />
      {hasHeads && (
        <p aria-hidden="true" className="mt-14 grid grid-cols-3 gap-x-10 pb-3 text-sm font-semibold max-md:hidden">
          <span className="col-start-2 text-muted">{textLabel}</span>
          <span className="text-accent">{noteLabel}</span>
        </p>
      )}
      <ol className={`${hasHeads ? 'max-md:mt-10' : 'mt-10 lg:mt-14'} ${classes.list}`}>
        {rows.map(({ title, text, status, note, ...actions }, index) => (
          <li key={title} className={`grid border-t border-line ${classes.row}`}>
            <Subheading className={classes.title}>{layout === 'remarks' ? `“${title}”` : title}</Subheading>
            <div>
              {status && <Chip {...status} />}
              <RichText
                text={text}
                lead={label(textLabel, index, hasHeads ? 'md:sr-only' : classes.label)}
                className={`not-first:mt-2 ${classes.text}`}
              />
              <ItemActions {...actions} className="pt-3" />
            </div>
            <RichText
              text={note}
              lead={label(noteLabel, index, classes.label)}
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
  help: 'Wide rows with a note or a status: tests to run, before and after, or remarks and verdicts.',
  schema,
  Component: Rows,
  sample: {
    title: 'Say what the rows have in common',
    noteLabel: 'Try it',
    rows: samplePoints.map((point) => ({ ...point, note: 'Say how the reader can check this.' })),
  },
});
