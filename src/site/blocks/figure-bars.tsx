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
import { headingFields, Section, sectionFields } from './section';

const schema = group('Figures with bars', {
  ...headingFields,
  figures: list(
    'Figures',
    group('Figure', {
      claim: claimId('Figure', 'A percentage.'),
      text: runningText('Explanation', { formatting: 'lists' }),
      measure: line('What the bars compare'),
      change: choice('The figure makes it', { lower: 'Lower', higher: 'Higher' }),
    }),
    { max: 8 },
  ),
  bars: group('Names of the bars', { before: line('Before', { max: 30 }), after: line('After', { max: 120 }) }),
  ...sectionFields,
});
type Props = z.output<typeof schema>;

/** The bars are computed from the claim, so they always agree with it. Only a percentage gets bars. */
function Bars({ claim, measure, change, bars }: Props['figures'][number] & Pick<Props, 'bars'>) {
  const { figure, wording } = useClaims()(claim);
  if (figure === undefined || !wording.includes('%')) return;
  const after = Math.max(0, 1 + (change === 'lower' ? -figure : figure) / 100);
  const pair = [
    { label: bars.before, size: 1, colour: 'bg-line text-line' },
    { label: bars.after, size: after, colour: 'bg-accent text-accent' },
  ];
  return (
    <div aria-hidden="true" className="mt-4 grid gap-1.5 text-sm">
      <b className="text-fg">{measure}</b>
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

function FigureBars(props: Props) {
  const claimOf = useClaims();
  const accordion = useId();
  return (
    <Section of={props} className="grid gap-x-20 gap-y-10 lg:grid-cols-[1fr_1.4fr]">
      <Heading {...props} />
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
    </Section>
  );
}

export const figureBars = defineBlock({
  type: 'figure-bars',
  label: 'Figures with bars',
  help: 'Percentages that open, one at a time, to show a before and an after bar.',
  schema,
  Component: FigureBars,
  sample: {
    title: 'Say what the figures measure',
    figures: [
      { claim: 'response', text: 'Say where the gain comes from.', measure: 'What is measured', change: 'lower' },
    ],
    bars: { before: 'Before', after: 'After' },
  },
});
