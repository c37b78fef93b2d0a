import type { z } from 'zod';
import { group, line, list, paragraph } from '../../content/fields';
import { defineBlock } from '../block';
import { ArrowLink } from '../ui/actions';
import { Heading, Subheading } from '../ui/heading';
import { headingFields, Section, sectionFields } from './section';
import { samplePoints } from './shared-fields';

const schema = group('Before and after', {
  ...headingFields,
  labels: group('Column headings', { before: line('Before'), after: line('After') }),
  points: list('Rows', group('Row', { title: line('Title'), before: paragraph('Before'), after: paragraph('After') }), {
    max: 12,
  }),
  ...sectionFields,
});

function BeforeAndAfter({ link, labels, points, ...props }: z.output<typeof schema>) {
  return (
    <Section of={props}>
      <Heading {...props} />
      <p aria-hidden="true" className="mt-14 grid grid-cols-3 gap-x-10 pb-3 text-sm font-semibold max-md:hidden">
        <span className="col-start-2 text-muted">{labels.before}</span>
        <span className="text-accent">{labels.after}</span>
      </p>
      <ol className="border-b border-line max-md:mt-10">
        {points.map(({ title, before, after }) => (
          <li key={title} className="grid gap-x-10 gap-y-2 border-t border-line py-6 text-base md:grid-cols-3">
            <Subheading className="text-h4">{title}</Subheading>
            <p className="text-muted">
              <b className="md:sr-only">{`${labels.before}:`}</b> {before}
            </p>
            <p>
              <b className="text-accent md:sr-only">{`${labels.after}:`}</b> {after}
            </p>
          </li>
        ))}
      </ol>
      {link && <ArrowLink {...link} className="mt-8" />}
    </Section>
  );
}

export const beforeAndAfter = defineBlock({
  type: 'before-and-after',
  label: 'Before and after',
  help: 'How things are today, beside how they would be.',
  schema,
  Component: BeforeAndAfter,
  sample: {
    title: 'Say what changes',
    labels: { before: 'Today', after: 'With us' },
    points: samplePoints.map(({ title }) => ({
      title,
      before: 'What happens now.',
      after: 'What would happen instead.',
    })),
  },
});
