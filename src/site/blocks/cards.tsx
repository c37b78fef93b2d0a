import type { CSSProperties } from 'react';
import type { z } from 'zod';
import { choice, flag, group, line, list, paragraph } from '../../content/fields';
import { fact } from '../../content/parts';
import { runningText } from '../../content/rich-text/field';
import { JobSketch, sketch } from '../art/job-sketch';
import { Kolam } from '../art/kolam';
import { ProductKolam } from '../art/product-kolam';
import { defineBlock } from '../block';
import { drawings } from '../drawings';
import { Subheading, WideHeading } from '../ui/heading';
import { ItemActions, itemActionFields } from '../ui/item-actions';
import { RichText } from '../ui/rich-text';
import { columnsFor, headingFields, Section, sectionFields } from './section';
import { picture, samplePoints } from './shared-fields';

const card = group('Card', {
  sketch: sketch.optional(),
  picture: picture.optional(),
  title: line('Title'),
  lead: line('Large line', { help: 'Such as a price or a question.' }).optional(),
  text: runningText('Text', { formatting: 'lists' }),
  points: list('Features', line('Feature'), { max: 6 }).optional(),
  footnote: paragraph('Line at the foot').optional(),
  quoted: flag('In quotation marks', 'They go round the large line and the line at the foot.'),
  facts: list('Facts at the foot', fact, { max: 4 }).optional(),
  ...itemActionFields,
});
type Card = z.output<typeof card>;

const schema = group('Cards', {
  ...headingFields,
  cards: list('Cards', card, { max: 12 }),
  layout: choice('Layout', { grid: 'Side by side', wide: 'One to a row, each with a kolam' }).optional(),
  inOrder: flag('The cards come in order', 'Each gets a kolam, from loose rings on the first to one line on the last.'),
  ...sectionFields,
});

const staggerMs = 150;
const ruled = 'mt-5 border-t border-line pt-4 text-sm';
const inQuotes = (text: string, quoted?: boolean) => (quoted ? `“${text}”` : text);

function Head({ sketch, picture, title, lead, quoted, wide }: Card & { wide: boolean }) {
  return (
    <>
      {sketch && (
        <div className="mb-5">
          <JobSketch name={sketch} />
        </div>
      )}
      {picture && (
        <div className="mb-5">
          <drawings.Any {...picture} />
        </div>
      )}
      {lead && wide && <p className="mb-2 font-medium text-accent">{inQuotes(lead, quoted)}</p>}
      <Subheading className={wide ? 'mb-1 text-h3' : lead && quoted ? 'eyebrow' : 'text-h4'}>{title}</Subheading>
      {lead && !wide && (
        <p className="mt-3 mb-2 text-h3 font-semibold tracking-tight text-balance">{inQuotes(lead, quoted)}</p>
      )}
    </>
  );
}

function Foot({ points, footnote, quoted, facts, action, link, className }: Card & { className: string }) {
  // The whole card is its link, unless a button offers a second way on.
  const covers = action ? '' : '[&>a]:after:absolute [&>a]:after:inset-0';
  return (
    <div className={`flex flex-col empty:hidden ${className}`}>
      {points && (
        <ul className="mt-3 text-base">
          {points.map((feature) => (
            <li key={feature} className="border-b border-line py-2">
              {feature}
            </li>
          ))}
        </ul>
      )}
      {footnote && <p className={`${ruled} font-medium`}>{inQuotes(footnote, quoted)}</p>}
      {facts && (
        <dl className={`${ruled} grid grid-cols-[fit-content(50%)_1fr] gap-x-4 gap-y-1`}>
          {facts.map(({ title, text }) => (
            <div key={title} className="contents group">
              <dt className="text-muted">{title}</dt>
              <RichText as="dd" text={text} className="group-last:font-semibold group-last:text-accent" />
            </div>
          ))}
        </dl>
      )}
      <ItemActions {...{ action, link }} className={`pt-5 ${covers}`} />
    </div>
  );
}

function Cards(props: z.output<typeof schema>) {
  const { cards, inOrder, layout } = props;
  const wide = layout === 'wide';
  const roomy = wide || cards.some(({ lead }) => lead);
  const hasFoot = cards.some((card) => card.points || card.footnote || card.facts || card.action || card.link);
  const shape = wide
    ? 'gap-x-12 md:grid-flow-col md:grid-cols-[1.25fr_1fr] md:grid-rows-[auto_auto] lg:grid-cols-[auto_1.4fr_1fr]'
    : `grid-rows-subgrid gap-0 ${hasFoot ? 'row-span-3' : 'row-span-2'}`;
  const List = inOrder ? 'ol' : 'ul';
  return (
    <Section of={props}>
      <WideHeading {...props} />
      <List className={`mt-10 grid gap-4 lg:mt-14 ${wide ? '' : columnsFor(cards.length)}`}>
        {cards.map((card, index) => (
          <li
            key={card.title}
            className={`card relative grid p-6 ${shape} ${roomy ? 'lg:p-8' : ''} ${card.link && !card.action ? 'hover:border-accent [&_.formatted_a]:relative [&_.formatted_a]:z-1' : ''}`}
            style={inOrder ? ({ '--stagger': `${index * staggerMs}ms` } as CSSProperties) : undefined}
          >
            {wide && <ProductKolam product={card.title} className="row-span-2 w-36 self-center max-lg:hidden" />}
            <div className={wide ? 'self-end' : undefined}>
              {inOrder && (
                <Kolam
                  seed="reason"
                  columns={5}
                  rows={3}
                  crossing={index / Math.max(1, cards.length - 1)}
                  weight={0.9}
                  className="light-up mb-5 w-24 text-accent lg:mb-8 lg:w-32"
                />
              )}
              <Head {...card} wide={wide} />
            </div>
            <RichText text={card.text} className="mt-2 max-w-lg text-base text-muted" />
            <Foot {...card} className={wide ? 'row-span-2 self-center md:*:first:mt-0' : ''} />
          </li>
        ))}
      </List>
    </Section>
  );
}

export const cards = defineBlock({
  type: 'cards',
  label: 'Cards',
  help: 'Things of one kind, such as products or offers, each with a button if you like. Avoid two of these in a row.',
  schema,
  Component: Cards,
  sample: { title: 'Say what the cards have in common', cards: samplePoints },
});
