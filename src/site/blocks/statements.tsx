import type { z } from 'zod';
import { group, line, list, paragraph } from '../../content/fields';
import { defineBlock } from '../block';
import { Title } from '../ui/heading';
import { Section, sectionFields } from './section';

const schema = group('Statements', {
  statements: list(
    'Statements',
    group('Statement', {
      title: line('Heading'),
      statement: paragraph('Statement'),
      text: paragraph('Text').optional(),
    }),
    { max: 4 },
  ),
  ...sectionFields,
});

function Statements({ statements, ...props }: z.output<typeof schema>) {
  return (
    <Section of={props} tone="night" className="grid gap-12 lg:gap-20">
      {statements.map(({ title, statement, text }, index) => {
        const Tag = index === 0 ? Title : 'h2';
        return (
          <div key={title} className="grid items-baseline gap-x-12 gap-y-3 lg:grid-cols-[12rem_minmax(0,46rem)]">
            <Tag className="text-h4 text-accent">{title}</Tag>
            <div>
              <p className="text-h2 font-medium text-balance">{statement}</p>
              {text && <p className="mt-5 max-w-2xl text-muted">{text}</p>}
            </div>
          </div>
        );
      })}
    </Section>
  );
}

export const statements = defineBlock({
  type: 'statements',
  label: 'Statements',
  help: 'Single sentences in large type, such as a vision and a mission.',
  schema,
  Component: Statements,
  sample: { statements: [{ title: 'What we believe', statement: 'Say it in one sentence.' }] },
});
