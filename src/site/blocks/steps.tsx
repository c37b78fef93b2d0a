import type { CSSProperties } from 'react';
import type { z } from 'zod';
import { choice, group, line, list } from '../../content/fields';
import { richPoint } from '../../content/parts';
import { defineBlock } from '../block';
import { drawings } from '../drawings';
import { Heading, Subheading, WideHeading } from '../ui/heading';
import { ItemActions, itemActionFields } from '../ui/item-actions';
import { RichText } from '../ui/rich-text';
import { headingFields, Section, sectionFields } from './section';
import { picture, samplePoints } from './shared-fields';

const step = group('Step', {
  when: line('When', { max: 30, help: 'A date or a time limit.' }).optional(),
  ...richPoint.shape,
  note: line('Note').optional(),
  ...itemActionFields,
});
type Step = z.output<typeof step>;

const schema = group('Steps', {
  ...headingFields,
  steps: list('Steps', step, { min: 2, max: 8 }),
  noteLabel: line('Line above each note').optional(),
  picture: picture.optional(),
  layout: choice(
    'Layout',
    {
      across: 'Across the page',
      stairs: 'Rising stairs',
      down: 'Down the page, beside the heading',
      timeline: 'Deadlines on a line',
    },
    'More than five steps always run down the page.',
  ).optional(),
  ...sectionFields,
});
type Props = z.output<typeof schema>;

/** What follows a step's title. */
function Body({
  text,
  note,
  label,
  noteClass = 'mt-3 text-base',
  action,
  link,
}: Step & { label?: string; noteClass?: string }) {
  return (
    <>
      <RichText text={text} className="mt-2 grow text-base text-muted" />
      {note && (
        <p className={noteClass}>
          {label && <b className="eyebrow block">{label}</b>} {note}
        </p>
      )}
      <ItemActions {...{ action, link }} className="-row-end-1 pt-5" />
    </>
  );
}

function StepTitle({ when, title }: Step) {
  return (
    <Subheading className="text-h4">
      {when && <span className="eyebrow block">{`${when} `}</span>}
      {title}
    </Subheading>
  );
}

function Across({ steps, noteLabel }: Props) {
  return (
    <ol className="mt-10 grid gap-y-8 md:auto-cols-fr md:grid-flow-col lg:mt-14">
      {steps.map((step, index) => (
        <li key={step.title} className="group flex gap-4 md:flex-col">
          <div aria-hidden="true" className="flex items-center max-md:self-start">
            <b className="grid size-10 place-items-center rounded-full border-2 border-accent text-accent">
              {index + 1}
            </b>
            <span className="grow border-t-2 border-line group-last:hidden max-md:hidden" />
          </div>
          <div className="flex grow flex-col md:pr-8">
            <StepTitle {...step} />
            <Body {...step} label={noteLabel} />
          </div>
        </li>
      ))}
    </ol>
  );
}

function Stairs({ steps, noteLabel }: Props) {
  return (
    <ol className="mt-10 grid gap-y-4 lg:mt-4 lg:auto-cols-fr lg:grid-flow-col">
      {steps.map((step, index) => (
        <li
          key={step.title}
          className="well flex flex-col border-accent p-6 max-lg:border-l-2 lg:mt-(--drop) lg:border-t-2"
          style={{ '--drop': `${(steps.length - 1 - index) * 2.5}rem` } as CSSProperties}
        >
          <Subheading className="mb-1 text-h3">
            <span className="mr-2 text-accent">{step.when ?? index + 1}</span> {step.title}
          </Subheading>
          <Body {...step} label={noteLabel} noteClass="mt-5 text-base lg:min-h-18" />
        </li>
      ))}
    </ol>
  );
}

function Timeline({ steps, noteLabel }: Props) {
  return (
    <ol className="mt-12 grid max-md:ml-1.5 md:auto-cols-fr md:grid-flow-col lg:mt-16">
      {steps.map((step, index) => (
        <li
          key={step.title}
          className="relative row-span-5 grid grid-rows-subgrid border-threat max-md:border-l-2 max-md:pb-12 max-md:last:pb-0 max-md:pl-6 md:border-t-2 md:pt-7 md:pr-10"
        >
          <span className="absolute -top-px -left-[7px] size-3 rounded-full bg-threat ring-6 ring-threat/20 md:-top-[7px] md:-left-px" />
          <b className="text-h2 text-threat max-md:-mt-3">{step.when ?? index + 1}</b>
          <Subheading className="mt-3 text-h4">{step.title}</Subheading>
          <Body {...step} label={noteLabel} noteClass="mt-3 text-xs text-accent" />
        </li>
      ))}
    </ol>
  );
}

function Down({ steps, noteLabel }: Props) {
  return (
    <ol className="lg:row-span-2">
      {steps.map((step, index) => (
        <li
          key={step.title}
          className="relative ml-4 border-l border-accent pb-8 pl-8 last:border-transparent last:pb-0 sm:pl-10"
        >
          <span
            aria-hidden="true"
            className="absolute -top-1 -left-4 grid size-8 place-items-center rounded-full border border-accent bg-surface text-sm font-semibold text-accent"
          >
            {index + 1}
          </span>
          <StepTitle {...step} />
          <Body {...step} label={noteLabel} />
        </li>
      ))}
    </ol>
  );
}

function StepsBlock(props: Props) {
  const picture = props.picture && <drawings.Any {...props.picture} />;
  if (props.layout === 'down' || props.steps.length > 5)
    return (
      <Section
        of={props}
        className="grid items-start gap-x-20 gap-y-10 lg:grid-cols-[1fr_1.2fr] lg:grid-rows-[auto_1fr]"
      >
        <Heading {...props} />
        <Down {...props} />
        {picture}
      </Section>
    );
  const Layout = { across: Across, stairs: Stairs, timeline: Timeline }[props.layout ?? 'across'];
  return (
    <Section of={props}>
      <WideHeading {...props} />
      <Layout {...props} />
      {picture && <div className="mt-10 lg:mt-14">{picture}</div>}
    </Section>
  );
}

export const steps = defineBlock({
  type: 'steps',
  label: 'Steps',
  help: 'Things that happen in order, or dates and deadlines on a line.',
  schema,
  Component: StepsBlock,
  sample: { title: 'Say where the steps lead', steps: samplePoints },
});
