import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { point } from '../../content/parts';
import { defineBlock } from '../block';
import { Subheading, WideHeading } from '../ui/heading';
import { headingFields, Section, sectionFields } from './section';

const schema = group('Deadlines', {
  ...headingFields,
  deadlines: list(
    'Deadlines',
    group('Deadline', { when: line('When', { max: 30 }), ...point.shape, source: line('Source').optional() }),
    { min: 2, max: 4 },
  ),
  ...sectionFields,
});

function Deadlines(props: z.output<typeof schema>) {
  return (
    <Section of={props}>
      <WideHeading {...props} />
      <ol className="mt-12 grid max-md:ml-1.5 md:auto-cols-fr md:grid-flow-col lg:mt-16">
        {props.deadlines.map(({ when, title, text, source }) => (
          <li
            key={when}
            className="relative row-span-4 grid grid-rows-subgrid border-threat max-md:border-l-2 max-md:pb-12 max-md:last:pb-0 max-md:pl-6 md:border-t-2 md:pt-7 md:pr-10"
          >
            <span className="absolute -top-px -left-[7px] size-3 rounded-full bg-threat ring-6 ring-threat/20 md:-top-[7px] md:-left-px" />
            <b className="text-h2 text-threat max-md:-mt-3">{when}</b>
            <Subheading className="mt-3 text-h4">{title}</Subheading>
            <p className="mt-2 text-base text-muted">{text}</p>
            {source && <p className="mt-3 text-xs text-accent">{source}</p>}
          </li>
        ))}
      </ol>
    </Section>
  );
}

export const deadlines = defineBlock({
  type: 'deadlines',
  label: 'Deadlines',
  help: 'Dates or time limits on a line, each with its source.',
  schema,
  Component: Deadlines,
  sample: {
    title: 'Say what starts the clock',
    deadlines: ['First date', 'Second date'].map((when) => ({
      when,
      title: 'What is due',
      text: 'Say who must do what.',
    })),
  },
});
