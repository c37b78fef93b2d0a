import type { z } from 'zod';
import { choice, group, line, list, paragraph } from '../../content/fields';
import { richPoint } from '../../content/parts';
import { runningText } from '../../content/rich-text/field';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Subheading, WideHeading } from '../ui/heading';
import { Icon } from '../ui/icon';
import { ItemActions, itemActionFields } from '../ui/item-actions';
import { RichText } from '../ui/rich-text';
import { columnsFor, headingFields, Section, sectionFields } from './section';
import { samplePoints } from './shared-fields';

const point = group('Point', {
  title: richPoint.shape.title,
  text: richPoint.shape.text.optional(),
  quote: paragraph('Quotation').optional(),
  steps: list('Steps', line('Step'), { max: 6 }).optional(),
  badge: line('Badge', { max: 40 }).optional(),
});

const schema = group('Panels', {
  ...headingFields,
  panels: list(
    'Panels',
    group('Panel', {
      title: line('Title'),
      subtitle: line('Line under the title').optional(),
      points: list('Points', point, { max: 6 }),
      ...itemActionFields,
    }),
    { max: 9 },
  ),
  note: runningText('Small print').optional(),
  layout: choice('Layout', {
    cards: 'Wide cards',
    exchange: 'With arrows, out and back',
    columns: 'Side by side, each ending in a result',
    joined: 'Side by side in one card, with large titles',
  }).optional(),
  ...sectionFields,
});

const layoutClasses = {
  cards: {
    panel: 'card gap-y-4 lg:grid-cols-[1fr_4fr] lg:p-8',
    title: 'text-h3',
    point: '',
    label: 'eyebrow',
    text: 'text-muted',
  },
  exchange: {
    panel: 'well gap-y-6 rounded-card lg:grid-cols-[1fr_3.5fr] lg:p-10',
    title: 'text-h3 text-accent',
    point: '',
    label: 'font-semibold',
    text: 'text-muted',
  },
  columns: {
    panel: 'card',
    title: 'text-h4',
    point: 'group mt-5 border-line last:-mx-6 last:border-t last:px-6 last:pt-5',
    label: 'eyebrow group-last:text-safe',
    text: 'text-muted',
  },
  joined: {
    panel: 'outline outline-line lg:p-8',
    title: 'text-h2 text-accent',
    point: 'mt-5',
    label: 'text-xs font-semibold text-muted',
    text: '',
  },
};
type Classes = (typeof layoutClasses)['cards'];

function Point({ title, text, quote, steps, badge, classes }: z.output<typeof point> & { classes: Classes }) {
  return (
    <div className={classes.point}>
      <dt className={classes.label}>{title}</dt>
      <RichText as="dd" text={text} className={`mt-1 text-base ${classes.text}`} />
      {quote && <dd className="mt-1 font-medium">{`“${quote}”`}</dd>}
      {steps && (
        <dd>
          <ol className="mt-2 ml-1 grid gap-3 border-l border-accent text-base">
            {steps.map((step) => (
              <li key={step} className="relative pl-5">
                <span className="absolute top-2 -left-[5px] size-2.5 rounded-full bg-accent" />
                {step}
              </li>
            ))}
          </ol>
        </dd>
      )}
      {badge && (
        <dd className="mt-2 text-base">
          <Chip label={badge} signal="safe" />
        </dd>
      )}
    </div>
  );
}

function Panels(props: z.output<typeof schema>) {
  const { panels, note, layout = 'cards' } = props;
  const classes = layoutClasses[layout];
  const sideBySide = layout === 'columns' || layout === 'joined';
  // Side by side, the titles share a row of the grid, and so do the points at each place, and the buttons.
  const hasButtons = panels.some(({ action, link }) => action || link);
  const rows = Math.max(...panels.map(({ points }) => points.length)) + (hasButtons ? 2 : 1);
  return (
    <Section of={props}>
      <WideHeading {...props} />
      <ul
        className={`mt-10 grid lg:mt-14 ${layout === 'joined' ? 'card gap-px overflow-clip' : 'gap-4'} ${sideBySide ? columnsFor(panels.length) : ''}`}
      >
        {panels.map(({ title, subtitle, points, ...actions }, index) => (
          <li
            key={title}
            className={`grid p-6 ${sideBySide ? 'grid-rows-subgrid gap-0' : 'gap-x-10'} ${classes.panel}`}
            style={sideBySide ? { gridRow: `span ${rows}` } : undefined}
          >
            <div>
              {layout === 'exchange' && (
                <Icon name="arrow" className={`mb-2 size-8 text-accent ${index % 2 ? 'rotate-180' : ''}`} />
              )}
              <Subheading className={classes.title}>{title}</Subheading>
              {subtitle && <p className="mt-2 text-sm text-muted">{subtitle}</p>}
            </div>
            <dl className={sideBySide ? 'contents' : 'grid gap-x-10 gap-y-4 md:grid-cols-3'}>
              {points.map((point) => (
                <Point key={point.title} {...point} classes={classes} />
              ))}
            </dl>
            <ItemActions {...actions} className={sideBySide ? '-row-end-1 pt-5' : 'lg:col-start-2'} />
          </li>
        ))}
      </ul>
      <RichText text={note} className="mt-5 text-sm text-muted" />
    </Section>
  );
}

export const panels = defineBlock({
  type: 'panels',
  label: 'Panels',
  help: 'Groups of labelled points, such as the layers of a product, routines, or laws and what each asks.',
  schema,
  Component: Panels,
  sample: {
    title: 'Say how the groups differ',
    panels: ['First group', 'Second group'].map((title) => ({ title, points: samplePoints })),
  },
});
