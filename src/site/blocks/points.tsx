import type { z } from 'zod';
import { choice, group, list } from '../../content/fields';
import { richPoint } from '../../content/parts';
import { defineBlock } from '../block';
import { Heading, Subheading } from '../ui/heading';
import { Icon } from '../ui/icon';
import { PointList } from '../ui/point-list';
import { RichText } from '../ui/rich-text';
import { columnsFor, headingFields, Section, sectionFields } from './section';
import { samplePoints } from './shared-fields';

const schema = group('Points', {
  ...headingFields,
  points: list('Points', richPoint, { max: 12 }),
  layout: choice('Layout', {
    columns: 'Two columns beside the heading',
    numbered: 'Numbered',
    checklist: 'Ticked',
    sentences: 'Sentences that begin in bold',
    grid: 'A grid under the heading',
  }).optional(),
  ...sectionFields,
});
type Props = z.output<typeof schema>;

function Checklist({ points }: Props) {
  return (
    <ul className="card divide-y divide-line">
      {points.map(({ title, text }) => (
        <li key={title} className="flex gap-4 p-5 sm:px-6">
          <Icon name="check" className="mt-1 size-5 text-safe" />
          <div>
            <b className="block">{title}</b> <RichText text={text} className="text-base text-muted" />
          </div>
        </li>
      ))}
    </ul>
  );
}

function Sentences({ points }: Props) {
  return (
    <ul className="divide-y divide-line">
      {points.map(({ title, text }) => (
        <li key={title} className="py-5 text-lead text-muted first:pt-0 last:pb-0">
          <RichText text={text} lead={<b className="text-fg">{title}</b>} />
        </li>
      ))}
    </ul>
  );
}

/** Each cell draws its own outline, so a short last row leaves no dark gap. */
function Grid({ points }: Props) {
  return (
    <ul className={`card grid gap-px overflow-clip ${columnsFor(points.length)}`}>
      {points.map(({ title, text }) => (
        <li key={title} className="p-5 outline outline-line sm:p-8">
          <Subheading className="text-h4">{title}</Subheading>
          <RichText text={text} className="mt-2 text-base text-muted" />
        </li>
      ))}
    </ul>
  );
}

function Points(props: Props) {
  const { points, actions, layout = 'columns' } = props;
  const beside = `gap-x-20 ${actions ? 'items-center lg:grid-cols-2' : layout === 'columns' ? 'lg:grid-cols-[1fr_1.5fr]' : 'lg:grid-cols-[1fr_1.4fr]'}`;
  return (
    <Section
      of={props}
      className={`grid gap-y-10 ${layout === 'grid' ? 'lg:gap-y-14' : beside} ${layout === 'checklist' ? 'items-center' : ''}`}
    >
      <Heading {...props} />
      {layout === 'columns' && <PointList points={points} className="sm:grid-cols-2 sm:gap-y-10" />}
      {layout === 'numbered' && <PointList points={points} numbered />}
      {layout === 'checklist' && <Checklist {...props} />}
      {layout === 'sentences' && <Sentences {...props} />}
      {layout === 'grid' && <Grid {...props} />}
    </Section>
  );
}

export const points = defineBlock({
  type: 'points',
  label: 'Points',
  help: 'A list of short points, each with a title.',
  schema,
  Component: Points,
  sample: { title: 'Say what the points have in common', points: samplePoints },
});
