import { useContext } from 'react';
import type { z } from 'zod';
import { group, line } from '../../content/fields';
import { defineBlock } from '../block';
import { useSite } from '../context';
import { IsFirstBlockContext, Subheading, WideHeading } from '../ui/heading';
import { headingFields, Section, sectionFields } from './section';

const schema = group('Integrations', {
  ...headingFields,
  labels: group('Words', {
    reads: line('Before what it reads', { max: 30 }),
    acts: line('Before what it can do', { max: 30 }),
  }),
  ...sectionFields,
});

function Integrations({ labels, ...props }: z.output<typeof schema>) {
  const { integrations } = useSite().productFacts;
  const isFirstBlock = useContext(IsFirstBlockContext);
  if (!integrations.length && !isFirstBlock) return;
  const isIn = (category: string) => (other: { category: string }) =>
    other.category.toLowerCase() === category.toLowerCase();
  const firstOfEach = integrations.filter(({ category }, index) => integrations.findIndex(isIn(category)) === index);
  return (
    <Section of={props}>
      <WideHeading {...props} />
      <div className="mt-10 grid gap-8 lg:mt-14">
        {firstOfEach.map(({ category }) => (
          <div key={category} className="grid gap-x-10 gap-y-4 border-t border-line pt-8 lg:grid-cols-[13rem_1fr]">
            <Subheading className="text-h4">{category}</Subheading>
            <ul className="grid gap-4 sm:grid-cols-2 xl:grid-cols-3">
              {integrations.filter(isIn(category)).map(({ name, reads, acts }) => (
                <li key={name} className="card p-5">
                  <b className="block">{name}</b>
                  <dl className="mt-2 grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 text-sm">
                    <dt className="text-muted">{labels.reads}</dt>
                    <dd>{reads}</dd>
                    {acts && <dt className="font-semibold text-accent">{labels.acts}</dt>}
                    {acts && <dd>{acts}</dd>}
                  </dl>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </Section>
  );
}

export const integrations = defineBlock({
  type: 'integrations',
  label: 'Integrations',
  help: 'What the product connects to, from Product facts. It is hidden until one is listed there.',
  schema,
  Component: Integrations,
  sample: { title: 'What it connects to', labels: { reads: 'Reads', acts: 'Can' } },
});
