import type { z } from 'zod';
import { choice, group, list } from '../../content/fields';
import { richPoint } from '../../content/parts';
import { defineBlock } from '../block';
import { drawings } from '../drawings';
import { Subheading, WideHeading } from '../ui/heading';
import { RichText } from '../ui/rich-text';
import { headingFields, Section, sectionFields } from './section';
import { picture, samplePicture, samplePoints } from './shared-fields';

const schema = group('Points with pictures', {
  ...headingFields,
  points: list('Points', group('Point', { ...richPoint.shape, picture }), { max: 8 }),
  layout: choice('Layout', { rows: 'One to a row', columns: 'Two to a row' }).optional(),
  ...sectionFields,
});
type Props = z.output<typeof schema>;

function InRows({ points }: Props) {
  return (
    <ul className="mt-10 lg:mt-14">
      {points.map(({ title, text, picture }) => (
        <li key={title} className="grid gap-x-20 gap-y-6 border-t border-line py-10 last:pb-0 lg:grid-cols-2">
          <div>
            <Subheading className="text-h3">{title}</Subheading>
            <RichText text={text} className="mt-3 max-w-lg text-muted" />
          </div>
          <drawings.Any {...picture} />
        </li>
      ))}
    </ul>
  );
}

function InColumns({ points }: Props) {
  return (
    <ul className="grid gap-x-12 lg:grid-cols-2">
      {points.map(({ title, text, picture }) => (
        <li key={title} className="row-span-3 grid grid-rows-subgrid">
          <Subheading className="mt-10 text-h3 lg:mt-14">{title}</Subheading>
          <RichText text={text} className="mt-3 mb-6 text-muted" />
          <drawings.Any {...picture} />
        </li>
      ))}
    </ul>
  );
}

function Gallery(props: Props) {
  return (
    <Section of={props}>
      <WideHeading {...props} />
      {props.layout === 'columns' ? <InColumns {...props} /> : <InRows {...props} />}
    </Section>
  );
}

export const gallery = defineBlock({
  type: 'gallery',
  label: 'Points with pictures',
  help: 'Several points under one heading, each with its own picture.',
  schema,
  Component: Gallery,
  sample: {
    title: 'Say what the pictures show',
    points: samplePoints.slice(0, 2).map((point) => ({ ...point, picture: samplePicture })),
  },
});
