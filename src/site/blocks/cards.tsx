import type { CSSProperties } from 'react';
import type { z } from 'zod';
import { flag, group, line, list, paragraph } from '../../content/fields';
import { fact } from '../../content/parts';
import { runningText } from '../../content/rich-text/field';
import { JobSketch, sketch } from '../art/job-sketch';
import { Kolam } from '../art/kolam';
import { defineBlock } from '../block';
import { drawings } from '../drawings';
import { Subheading, WideHeading } from '../ui/heading';
import { RichText } from '../ui/rich-text';
import { columnsFor, headingFields, Section, sectionFields } from './section';
import { picture, samplePoints } from './shared-fields';

const schema = group('Cards', {
  ...headingFields,
  cards: list(
    'Cards',
    group('Card', {
      sketch: sketch.optional(),
      picture: picture.optional(),
      title: line('Title'),
      question: line('Question', { help: 'In large type, under the title.' }).optional(),
      text: runningText('Text', { formatting: 'lists' }),
      example: paragraph('Quotation at the foot').optional(),
      facts: list('Facts at the foot', fact, { max: 4 }).optional(),
    }),
    { min: 2, max: 12 },
  ),
  inOrder: flag('The cards come in order', 'Each gets a kolam, from loose rings on the first to one line on the last.'),
  ...sectionFields,
});

const staggerMs = 150;

function Cards(props: z.output<typeof schema>) {
  const { cards, inOrder } = props;
  const hasFoot = cards.some(({ example, facts }) => example || facts);
  const List = inOrder ? 'ol' : 'ul';
  return (
    <Section of={props}>
      <WideHeading {...props} />
      <List className={`mt-10 grid gap-4 lg:mt-14 ${columnsFor(cards.length)}`}>
        {cards.map(({ sketch, picture, title, question, text, example, facts }, index) => (
          <li
            key={title}
            className={`card grid grid-rows-subgrid gap-0 p-6 ${hasFoot ? 'row-span-3' : 'row-span-2'} ${question ? 'lg:p-8' : ''}`}
            style={inOrder ? ({ '--stagger': `${index * staggerMs}ms` } as CSSProperties) : undefined}
          >
            <div>
              {inOrder && (
                <Kolam
                  seed="reason"
                  columns={5}
                  rows={3}
                  crossing={index / (cards.length - 1)}
                  weight={0.9}
                  className="light-up mb-5 w-24 text-accent lg:mb-8 lg:w-32"
                />
              )}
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
              <Subheading className={question ? 'eyebrow' : 'text-h4'}>{title}</Subheading>
              {question && (
                <p className="mt-3 mb-2 text-h3 font-semibold tracking-tight text-balance">{`“${question}”`}</p>
              )}
            </div>
            <RichText text={text} className="mt-2 text-base text-muted" />
            <div className="text-sm empty:hidden *:mt-5 *:border-t *:border-line *:pt-4">
              {example && <p className="font-medium">{`“${example}”`}</p>}
              {facts && (
                <dl className="grid grid-cols-[fit-content(50%)_1fr] gap-x-4 gap-y-1">
                  {facts.map(({ title, text }) => (
                    <div key={title} className="contents group">
                      <dt className="text-muted">{title}</dt>
                      <RichText as="dd" text={text} className="group-last:font-semibold group-last:text-accent" />
                    </div>
                  ))}
                </dl>
              )}
            </div>
          </li>
        ))}
      </List>
    </Section>
  );
}

export const cards = defineBlock({
  type: 'cards',
  label: 'Cards',
  help: 'Things of one kind, side by side. Avoid two of these in a row.',
  schema,
  Component: Cards,
  sample: { title: 'Say what the cards have in common', cards: samplePoints },
});
