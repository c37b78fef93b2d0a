import type { z } from 'zod';
import { choice, claimId, group, list } from '../../content/fields';
import { runningText } from '../../content/rich-text/field';
import { defineBlock } from '../block';
import { useClaims } from '../context';
import { Heading } from '../ui/heading';
import { Measured } from '../ui/measured';
import { RichText } from '../ui/rich-text';
import { Stats } from '../ui/stats';
import { headingFields, Section, sectionFields } from './section';

const schema = group('Figures', {
  ...headingFields,
  figures: list('Figures', group('Figure', { claim: claimId('Figure'), text: runningText('Explanation').optional() }), {
    max: 5,
  }),
  layout: choice('Layout', { row: 'In a row', list: 'In a list', large: 'In a list, with large figures' }).optional(),
  ...sectionFields,
});
type Props = z.output<typeof schema>;

function InList({ figures }: Props) {
  const claimOf = useClaims();
  return (
    <ul className="border-b border-line">
      {figures.map(({ claim, text }) => (
        <li
          key={claim}
          className="grid items-center gap-x-8 gap-y-2 border-t border-line py-6 sm:grid-cols-[1.25fr_1fr]"
        >
          <b>
            <span className="block text-h2 text-accent">{claimOf(claim).value}</span> {claimOf(claim).label}
          </b>
          <RichText text={text} className="text-base text-muted" />
          <Measured note={claimOf(claim).measured} className="col-span-full" />
        </li>
      ))}
    </ul>
  );
}

function Large({ figures }: Props) {
  const claimOf = useClaims();
  return (
    <ul className="grid gap-8">
      {figures.map(({ claim, text }) => (
        <li key={claim} className="grid items-center gap-x-10 gap-y-2 border-t border-line pt-8 sm:grid-cols-2">
          <b className="text-h1 text-accent">{claimOf(claim).value}</b>{' '}
          <div>
            <b className="block text-h4">{claimOf(claim).label}</b>{' '}
            <RichText text={text} className="mt-1 text-base text-muted" />
            <Measured note={claimOf(claim).measured} />
          </div>
        </li>
      ))}
    </ul>
  );
}

function Figures(props: Props) {
  const { figures, layout = 'row' } = props;
  return (
    <Section of={props} className={`grid gap-x-20 gap-y-10 ${layout === 'row' ? '' : 'lg:grid-cols-[1fr_2fr]'}`}>
      <Heading {...props} />
      {layout === 'row' && <Stats claims={figures.map(({ claim }) => claim)} notes={figures.map(({ text }) => text)} />}
      {layout === 'list' && <InList {...props} />}
      {layout === 'large' && <Large {...props} />}
    </Section>
  );
}

export const figures = defineBlock({
  type: 'figures',
  label: 'Figures',
  help: 'Figures from the list of claims. Change one there and it changes on every page.',
  schema,
  Component: Figures,
  sample: { title: 'Say what the figures measure', figures: [{ claim: 'uptime' }, { claim: 'protection' }] },
});
