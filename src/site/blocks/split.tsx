import type { z } from 'zod';
import { choice, group, list } from '../../content/fields';
import { richPoint } from '../../content/parts';
import { defineBlock } from '../block';
import { drawings } from '../drawings';
import { Heading, WideHeading } from '../ui/heading';
import { PointList } from '../ui/point-list';
import { Stats } from '../ui/stats';
import { headingFields, Section, sectionFields } from './section';
import { claims, picture, pictureSize, samplePicture } from './shared-fields';

const schema = group('Text and picture', {
  ...headingFields,
  picture,
  points: list('Points', richPoint, { max: 6 }).optional(),
  claims: claims.optional(),
  layout: choice('Layout', {
    'picture-right': 'Picture on the right',
    'picture-left': 'Picture on the left',
    'picture-below': 'Picture below',
    'picture-and-points': 'Picture and points side by side, under the heading',
  }).optional(),
  pictureSize,
  ...sectionFields,
});
type Props = z.output<typeof schema>;

const pictureFirst = {
  small: 'lg:grid-cols-[1fr_1.25fr]',
  medium: 'lg:grid-cols-2',
  large: 'lg:grid-cols-[1.25fr_1fr]',
};
const pictureLast = { small: 'lg:grid-cols-[1.4fr_1fr]', medium: pictureFirst.medium, large: pictureFirst.small };

function Beside(props: Props) {
  const { picture, points, claims, layout, pictureSize = 'medium' } = props;
  const left = layout === 'picture-left';
  const paired = pictureSize === 'small' && points && points.length % 2 === 0;
  return (
    <Section
      of={props}
      className={`grid items-center gap-x-20 gap-y-10 ${(left ? pictureFirst : pictureLast)[pictureSize]}`}
    >
      <Heading {...props}>
        {points && <PointList points={points} className={`mt-8 ${paired ? 'sm:grid-cols-2' : ''}`} />}
        {claims && <Stats claims={claims} className={points ? 'mt-5' : 'mt-8 md:auto-cols-auto!'} />}
      </Heading>
      <div className={left ? 'lg:order-first' : undefined}>
        <drawings.Any {...picture} />
      </div>
    </Section>
  );
}

function Below({ link, ...props }: Props) {
  const { picture, points, claims, layout, pictureSize = 'medium' } = props;
  const pointsBeside = points && layout === 'picture-and-points';
  const inRow =
    points && points.length < 5
      ? 'sm:max-lg:grid-cols-2 lg:auto-cols-fr lg:grid-flow-col'
      : 'sm:grid-cols-2 lg:grid-cols-3';
  return (
    <Section of={props} className="grid gap-10 lg:gap-14">
      {claims ? (
        <div className="grid items-end gap-10 xl:grid-cols-[1.25fr_1fr]">
          <Heading {...props} link={link} />
          <Stats claims={claims} />
        </div>
      ) : (
        <WideHeading {...props} link={link} />
      )}
      <div
        className={`grid gap-10 ${pointsBeside ? `items-center gap-x-20 ${pictureFirst[pictureSize]}` : 'lg:gap-14'}`}
      >
        <drawings.Any {...picture} />
        {points && <PointList points={points} className={pointsBeside ? '' : inRow} />}
      </div>
    </Section>
  );
}

function Split(props: Props) {
  return props.layout === 'picture-below' || props.layout === 'picture-and-points' ? (
    <Below {...props} />
  ) : (
    <Beside {...props} />
  );
}

export const split = defineBlock({
  type: 'split',
  label: 'Text and picture',
  help: 'One idea, with a picture that explains it.',
  schema,
  Component: Split,
  sample: { title: 'Say what the picture shows', text: 'Then say why it matters.', picture: samplePicture },
});
