import { useId } from 'react';
import type { z } from 'zod';
import { choice, claimId, group, line, list } from '../../content/fields';
import { runningText } from '../../content/rich-text/field';
import { defineBlock } from '../block';
import { useClaims } from '../context';
import { AccordionItem } from '../ui/accordion';
import { Heading } from '../ui/heading';
import { Measured } from '../ui/measured';
import { RichText } from '../ui/rich-text';
import { Stats } from '../ui/stats';
import { headingFields, Section, sectionFields } from './section';

const schema = group('Figures', {
  ...headingFields,
  figures: list(
    'Figures',
    group('Figure', {
      claim: claimId('Figure'),
      text: runningText('Explanation', { formatting: 'lists' }).optional(),
      measure: line('What its bars compare').optional(),
      change: choice('Its second bar is', { lower: 'Lower', higher: 'Higher' }).optional(),
    }),
    { max: 8 },
  ),
  layout: choice('Layout', {
    row: 'In a row',
    list: 'In a list',
    large: 'In a list, with large figures',
    bars: 'In a list that opens, with bars',
  }).optional(),
  bars: group(
    'Names of the bars',
    { before: line('Before', { max: 30 }), after: line('After', { max: 120 }) },
    'With these, the list that opens draws two bars for each percentage.',
  ).optional(),
  ...sectionFields,
}).refine(({ figures, layout = 'row' }) => layout !== 'row' || figures.length <= 5, {
  path: ['figures'],
  error: 'has room for 5 at most in a row. Choose a list as the layout',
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

/** The bars are computed from the claim, so they always agree with it. Only a percentage gets bars. */
function Bars({ claim, measure, change, bars }: Props['figures'][number] & Pick<Props, 'bars'>) {
  const { figure, wording } = useClaims()(claim);
  if (!bars || figure === undefined || !wording.includes('%')) return;
  const after = Math.max(0, 1 + (change === 'higher' ? figure : -figure) / 100);
  const pair = [
    { label: bars.before, size: 1, colour: 'bg-line text-line' },
    { label: bars.after, size: after, colour: 'bg-accent text-accent' },
  ];
  return (
    <div aria-hidden="true" className="mt-4 grid gap-1.5 text-sm">
      {measure && <b className="text-fg">{measure}</b>}
      {pair.map(({ label, size, colour }) => (
        <div key={colour} className="flex items-center gap-3">
          <span
            className={`h-3 flex-none rounded-[3px] border ${colour}`}
            style={{ width: `${(60 * size) / Math.max(1, after)}%` }}
          />
          {label}
        </div>
      ))}
    </div>
  );
}

function WithBars(props: Props) {
  const claimOf = useClaims();
  const accordion = useId();
  return (
    <div>
      {props.figures.map((row) => (
        <AccordionItem
          key={row.claim}
          group={accordion}
          summary={
            <span className="flex items-center">
              <span className="min-w-22 pr-3 text-[1.75rem] leading-none group-open:text-accent sm:min-w-36 sm:text-[2.75rem]">
                {claimOf(row.claim).value}
              </span>{' '}
              {claimOf(row.claim).label}
            </span>
          }
        >
          <div className="text-base sm:pl-36">
            <RichText text={row.text} />
            <Bars {...row} bars={props.bars} />
            <Measured note={claimOf(row.claim).measured} className="mt-4" />
          </div>
        </AccordionItem>
      ))}
    </div>
  );
}

const columns = {
  row: '',
  list: 'lg:grid-cols-[1fr_2fr]',
  large: 'lg:grid-cols-[1fr_2fr]',
  bars: 'lg:grid-cols-[1fr_1.4fr]',
};

function Figures(props: Props) {
  const { figures, layout = 'row' } = props;
  return (
    <Section of={props} className={`grid gap-x-20 gap-y-10 ${columns[layout]}`}>
      <Heading {...props} />
      {layout === 'row' && <Stats claims={figures.map(({ claim }) => claim)} notes={figures.map(({ text }) => text)} />}
      {layout === 'list' && <InList {...props} />}
      {layout === 'large' && <Large {...props} />}
      {layout === 'bars' && <WithBars {...props} />}
    </Section>
  );
}

export const figures = defineBlock({
  type: 'figures',
  label: 'Figures',
  help: 'Figures from the list of claims, with or without bars. Change one there and it changes on every page.',
  schema,
  Component: Figures,
  sample: { title: 'Say what the figures measure', figures: [{ claim: 'uptime' }, { claim: 'protection' }] },
});
