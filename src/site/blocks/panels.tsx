import type { z } from 'zod';
import { choice, group, line, list } from '../../content/fields';
import { richPoint } from '../../content/parts';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Subheading, WideHeading } from '../ui/heading';
import { Icon } from '../ui/icon';
import { RichText } from '../ui/rich-text';
import { headingFields, Section, sectionFields } from './section';
import { samplePoints } from './shared-fields';

const schema = group('Panels', {
  ...headingFields,
  panels: list(
    'Panels',
    group('Panel', {
      title: line('Title'),
      points: list('Points', group('Point', { ...richPoint.shape, badge: line('Badge', { max: 40 }).optional() }), {
        max: 6,
      }),
    }),
    { max: 6 },
  ),
  layout: choice('Layout', { cards: 'Cards', exchange: 'With arrows, out and back' }).optional(),
  ...sectionFields,
});

const layoutClasses = {
  cards: {
    panel: 'card gap-y-4 lg:grid-cols-[1fr_4fr] lg:p-8',
    title: '',
    points: 'gap-y-4 text-base',
    point: 'eyebrow',
  },
  exchange: {
    panel: 'well gap-y-6 rounded-card lg:grid-cols-[1fr_3.5fr] lg:p-10',
    title: 'text-accent',
    points: 'gap-y-5',
    point: 'font-semibold',
  },
};

function Panels(props: z.output<typeof schema>) {
  const { panels, layout = 'cards' } = props;
  const classes = layoutClasses[layout];
  return (
    <Section of={props}>
      <WideHeading {...props} />
      <ul className="mt-10 grid gap-4 lg:mt-14">
        {panels.map(({ title, points }, index) => (
          <li key={title} className={`grid gap-x-10 p-6 ${classes.panel}`}>
            <Subheading className={`text-h3 ${classes.title}`}>
              {layout === 'exchange' && (
                <Icon name="arrow" className={`mb-2 size-8 ${index % 2 ? 'rotate-180' : ''}`} />
              )}
              {title}
            </Subheading>
            <dl className={`grid gap-x-10 md:grid-cols-3 ${classes.points}`}>
              {points.map(({ title, text, badge }) => (
                <div key={title}>
                  <dt className={classes.point}>{title}</dt>
                  <RichText as="dd" text={text} className="mt-1 text-base text-muted" />
                  {badge && (
                    <dd className="mt-2 text-base">
                      <Chip label={badge} signal="safe" />
                    </dd>
                  )}
                </div>
              ))}
            </dl>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export const panels = defineBlock({
  type: 'panels',
  label: 'Panels',
  help: 'Groups of points, one wide panel for each group.',
  schema,
  Component: Panels,
  sample: {
    title: 'Say how the groups differ',
    panels: ['First group', 'Second group'].map((title) => ({ title, points: samplePoints })),
  },
});
