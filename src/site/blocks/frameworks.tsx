import type { z } from 'zod';
import { group, line, list, paragraph } from '../../content/fields';
import { defineBlock } from '../block';
import { Subheading, WideHeading } from '../ui/heading';
import { columnsFor, headingFields, Section, sectionFields } from './section';

const schema = group('Frameworks', {
  ...headingFields,
  labels: group('Words', { asks: line('Above each question'), shows: line('Above each answer') }),
  frameworks: list(
    'Frameworks',
    group('Framework', {
      name: line('Name', { max: 30 }),
      clause: line('Clause'),
      asks: paragraph('Question'),
      shows: paragraph('Answer'),
    }),
    { max: 9 },
  ),
  note: paragraph('Small print').optional(),
  ...sectionFields,
});

function Frameworks({ labels, frameworks, note, ...props }: z.output<typeof schema>) {
  return (
    <Section of={props}>
      <WideHeading {...props} />
      <ul className={`card mt-10 grid gap-px overflow-clip lg:mt-14 ${columnsFor(frameworks.length)}`}>
        {frameworks.map(({ name, clause, asks, shows }) => (
          <li key={name} className="row-span-4 grid grid-rows-subgrid gap-0 p-6 outline outline-line lg:p-8">
            <Subheading className="text-h2 text-accent">{name}</Subheading>
            <p className="mt-2 text-sm text-muted">{clause}</p>
            <p className="mt-6 font-medium">
              <b className="block text-xs text-muted">{labels.asks}</b> {`“${asks}”`}
            </p>
            <p className="mt-5 text-base">
              <b className="block text-xs text-muted">{labels.shows}</b> {shows}
            </p>
          </li>
        ))}
      </ul>
      {note && <p className="mt-5 text-sm text-muted">{note}</p>}
    </Section>
  );
}

export const frameworks = defineBlock({
  type: 'frameworks',
  label: 'Frameworks',
  help: 'Laws or standards, with the question that each raises and our answer.',
  schema,
  Component: Frameworks,
  sample: {
    title: 'Say which rules this helps with',
    labels: { asks: 'The reviewer asks', shows: 'We show' },
    frameworks: ['First law', 'Second law'].map((name) => ({
      name,
      clause: 'Its clause',
      asks: 'What does it ask?',
      shows: 'Give the evidence.',
    })),
  },
});
