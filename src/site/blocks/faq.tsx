import type { z } from 'zod';
import { group, list } from '../../content/fields';
import { question } from '../../content/parts';
import { defineBlock } from '../block';
import { Faq } from '../ui/faq';
import { Heading } from '../ui/heading';
import { headingFields, Section, sectionFields } from './section';

const schema = group('Questions', {
  ...headingFields,
  questions: list('Questions', question, { max: 30 }),
  ...sectionFields,
});

function Questions(props: z.output<typeof schema>) {
  return (
    <Section of={props} className="grid gap-x-20 gap-y-10 lg:grid-cols-[1fr_2fr]">
      <Heading {...props} />
      <Faq questions={props.questions} />
    </Section>
  );
}

export const faq = defineBlock({
  type: 'faq',
  label: 'Questions',
  help: 'Answers that open one at a time. Search engines are told of them too.',
  schema,
  Component: Questions,
  sample: {
    title: 'What people ask us',
    questions: ['first', 'second'].map((place) => ({
      question: `What is the ${place} question?`,
      answer: 'Answer it in the first sentence.',
    })),
  },
});
