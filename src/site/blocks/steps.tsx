import type { CSSProperties } from 'react';
import type { z } from 'zod';
import { choice, group, line, list } from '../../content/fields';
import { richPoint } from '../../content/parts';
import { defineBlock } from '../block';
import { drawings } from '../drawings';
import { Heading, Subheading, WideHeading } from '../ui/heading';
import { RichText } from '../ui/rich-text';
import { headingFields, Section, sectionFields } from './section';
import { picture, samplePoints } from './shared-fields';

const schema = group('Steps', {
  ...headingFields,
  steps: list('Steps', group('Step', { ...richPoint.shape, note: line('Note').optional() }), { min: 2, max: 8 }),
  noteLabel: line('Line above each note').optional(),
  picture: picture.optional(),
  layout: choice(
    'Layout',
    { across: 'Across the page', stairs: 'Rising stairs', down: 'Down the page, beside the heading' },
    'More than five steps always run down the page.',
  ).optional(),
  ...sectionFields,
});
type Props = z.output<typeof schema>;

function Note({ label, text, className }: { label?: string; text?: string; className: string }) {
  return (
    text && (
      <p className={`text-base ${className}`}>
        {label && <b className="eyebrow block">{label}</b>} {text}
      </p>
    )
  );
}

function Across({ steps, noteLabel }: Props) {
  return (
    <ol className="mt-10 grid gap-y-8 md:auto-cols-fr md:grid-flow-col lg:mt-14">
      {steps.map(({ title, text, note }, index) => (
        <li key={title} className="group flex gap-4 md:block">
          <div aria-hidden="true" className="flex items-center self-start">
            <b className="grid size-10 place-items-center rounded-full border-2 border-accent text-accent">
              {index + 1}
            </b>
            <span className="grow border-t-2 border-line group-last:hidden max-md:hidden" />
          </div>
          <div className="md:mt-4 md:pr-8">
            <Subheading className="text-h4">{title}</Subheading>
            <RichText text={text} className="mt-2 text-base text-muted" />
            <Note label={noteLabel} text={note} className="mt-3" />
          </div>
        </li>
      ))}
    </ol>
  );
}

function Stairs({ steps, noteLabel }: Props) {
  return (
    <ol className="mt-10 grid gap-y-4 lg:mt-4 lg:auto-cols-fr lg:grid-flow-col">
      {steps.map(({ title, text, note }, index) => (
        <li
          key={title}
          className="well flex flex-col border-accent p-6 max-lg:border-l-2 lg:mt-(--drop) lg:border-t-2"
          style={{ '--drop': `${(steps.length - 1 - index) * 2.5}rem` } as CSSProperties}
        >
          <Subheading className="text-h3">
            <span className="mr-2 text-accent">{index + 1}</span> {title}
          </Subheading>
          <RichText text={text} className="mt-3 grow text-base text-muted" />
          <Note label={noteLabel} text={note} className="mt-5 lg:min-h-18" />
        </li>
      ))}
    </ol>
  );
}

function Down({ steps, noteLabel }: Props) {
  return (
    <ol className="lg:row-span-2">
      {steps.map(({ title, text, note }, index) => (
        <li
          key={title}
          className="relative ml-4 border-l border-accent pb-8 pl-8 last:border-transparent last:pb-0 sm:pl-10"
        >
          <span
            aria-hidden="true"
            className="absolute -top-1 -left-4 grid size-8 place-items-center rounded-full border border-accent bg-surface text-sm font-semibold text-accent"
          >
            {index + 1}
          </span>
          <Subheading className="text-h4">{title}</Subheading>
          <RichText text={text} className="mt-2 text-base text-muted" />
          <Note label={noteLabel} text={note} className="mt-3" />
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
  return (
    <Section of={props}>
      <WideHeading {...props} />
      {props.layout === 'stairs' ? <Stairs {...props} /> : <Across {...props} />}
      {picture && <div className="mt-10 lg:mt-14">{picture}</div>}
    </Section>
  );
}

export const steps = defineBlock({
  type: 'steps',
  label: 'Steps',
  help: 'Things that happen in order.',
  schema,
  Component: StepsBlock,
  sample: { title: 'Say where the steps lead', steps: samplePoints },
});
