import type { z } from 'zod';
import { group, list, paragraph } from '../../content/fields';
import { point } from '../../content/parts';
import { defineBlock } from '../block';
import { FactList } from '../ui/fact-list';
import { Heading, paragraphsOf } from '../ui/heading';
import { headingFields, Section, sectionFields } from './section';

const schema = group('Text', {
  ...headingFields,
  paragraphs: list('Paragraphs', paragraph('Paragraph')),
  facts: list('Facts under the heading', point, { max: 8 }).optional(),
  ...sectionFields,
});

function Prose({ paragraphs, facts, ...props }: z.output<typeof schema>) {
  return (
    <Section of={props} className="grid gap-x-20 gap-y-8 lg:grid-cols-2 lg:grid-rows-[auto_1fr]">
      <Heading {...props} />
      <div className={`row-span-2 grid content-start gap-5 text-lead ${props.eyebrow ? 'lg:pt-10' : ''}`}>
        {paragraphs.flatMap(paragraphsOf).map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
      {facts && <FactList facts={facts} className="self-end border-y border-line" />}
    </Section>
  );
}

export const prose = defineBlock({
  type: 'prose',
  label: 'Text',
  help: 'A few paragraphs beside a heading.',
  schema,
  Component: Prose,
  sample: {
    title: 'Say what the story is',
    paragraphs: ['Begin with what the reader already knows.', 'Then add what they do not.'],
  },
});
