import type { z } from 'zod';
import { group, line, list, paragraph } from '../../content/fields';
import { sample } from '../../content/parts';
import { defineBlock } from '../block';
import { Title } from '../ui/heading';
import { SampleNote } from '../ui/sample-note';
import { Section, sectionFields } from './section';

const schema = group('Quotations', {
  title: line('Heading'),
  quotes: list(
    'Quotations',
    group('Quotation', {
      text: paragraph('Words'),
      by: line('Who said it'),
      at: line('Where they work').optional(),
      sample,
    }),
    { max: 6 },
  ),
  sampleNote: paragraph('Note shown while one is a sample'),
  ...sectionFields,
});

function Quotes({ title, quotes, sampleNote, ...props }: z.output<typeof schema>) {
  return (
    <Section of={props} tone="night">
      <Title className="eyebrow">{title}</Title>
      <div className={`mt-8 grid gap-x-20 gap-y-12 ${quotes.length > 1 ? 'md:grid-cols-2' : 'max-w-3xl'}`}>
        {quotes.map(({ text, by, at }) => (
          <figure key={text} className="flex flex-col justify-between gap-6">
            <blockquote className="text-h3 leading-snug font-medium tracking-tight">{`“${text}”`}</blockquote>
            <figcaption className="border-t border-line pt-4 text-base">
              <b className="block">{by}</b> <span className="text-muted">{at}</span>
            </figcaption>
          </figure>
        ))}
      </div>
      {quotes.some(({ sample }) => sample) && <SampleNote className="mt-10">{sampleNote}</SampleNote>}
    </Section>
  );
}

export const quotes = defineBlock({
  type: 'quotes',
  label: 'Quotations',
  help: 'What customers have said.',
  schema,
  Component: Quotes,
  sample: {
    title: 'What customers say',
    quotes: [{ text: 'Put the words here, as they were said.', by: 'Their role', at: 'Their company', sample: true }],
    sampleNote: 'This does not come from a real customer.',
  },
});
