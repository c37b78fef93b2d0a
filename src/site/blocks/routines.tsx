import type { z } from 'zod';
import { group, line, list, paragraph } from '../../content/fields';
import { defineBlock } from '../block';
import { Subheading, WideHeading } from '../ui/heading';
import { columnsFor, headingFields, Section, sectionFields } from './section';

const schema = group('Routines', {
  ...headingFields,
  labels: group('Words', {
    trigger: line('Above each start'),
    checks: line('Above the steps'),
    handover: line('Above each result'),
  }),
  routines: list(
    'Routines',
    group('Routine', {
      title: line('Title'),
      trigger: paragraph('Start'),
      checks: list('Steps', line('Step'), { max: 6 }),
      handover: paragraph('Result'),
    }),
    { max: 6 },
  ),
  ...sectionFields,
});

function Routines({ labels, routines, ...props }: z.output<typeof schema>) {
  return (
    <Section of={props}>
      <WideHeading {...props} />
      <div className={`mt-10 grid gap-4 lg:mt-14 ${columnsFor(routines.length)}`}>
        {routines.map(({ title, trigger, checks, handover }) => (
          <article key={title} className="card row-span-4 grid grid-rows-subgrid gap-0 text-base">
            <Subheading className="px-6 pt-6 text-h4">{title}</Subheading>
            <p className="px-6 pt-4 pb-5 text-muted">
              <b className="eyebrow block">{labels.trigger}</b> {trigger}
            </p>
            <div className="px-6 pb-6">
              <b className="eyebrow">{labels.checks}</b>
              <ol className="mt-2 ml-1 grid gap-3 border-l border-accent">
                {checks.map((check) => (
                  <li key={check} className="relative pl-5">
                    <span className="absolute top-2 -left-[5px] size-2.5 rounded-full bg-accent" />
                    {check}
                  </li>
                ))}
              </ol>
            </div>
            <p className="border-t border-line p-6 text-muted">
              <b className="block text-sm text-safe">{labels.handover}</b> {handover}
            </p>
          </article>
        ))}
      </div>
    </Section>
  );
}

export const routines = defineBlock({
  type: 'routines',
  label: 'Routines',
  help: 'Cards that each follow a job from its start, through its steps, to its result.',
  schema,
  Component: Routines,
  sample: {
    title: 'Say what the jobs are',
    labels: { trigger: 'Starts when', checks: 'Steps', handover: 'Ends with' },
    routines: ['First job', 'Second job'].map((title) => ({
      title,
      trigger: 'What sets it off.',
      checks: ['First step', 'Second step'],
      handover: 'What you get.',
    })),
  },
});
