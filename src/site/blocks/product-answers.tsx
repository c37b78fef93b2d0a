import { useContext } from 'react';
import type { z } from 'zod';
import { choice, group } from '../../content/fields';
import { factTopics } from '../../content/kinds/product-facts';
import { paragraphsOf } from '../../content/rich-text/running-text';
import { defineBlock } from '../block';
import { useSite } from '../context';
import { Heading, IsFirstBlockContext } from '../ui/heading';
import { columnsFor, headingFields, Section, sectionFields } from './section';

const schema = group('Product answers', {
  topic: choice('Answers about', factTopics),
  ...headingFields,
  layout: choice('Layout', { rows: 'Rows beside the heading', cards: 'Cards', columns: 'Open columns' }).optional(),
  ...sectionFields,
});

const layoutClasses = {
  rows: {
    band: 'lg:grid-cols-[1fr_2fr]',
    list: () => 'self-start border-b border-line',
    item: 'grid gap-x-10 gap-y-2 border-t border-line py-6 sm:grid-cols-[2fr_3fr]',
  },
  cards: {
    band: '',
    list: (count: number) => `card grid gap-px overflow-clip ${count > 1 ? columnsFor(count) : ''}`,
    item: 'row-span-2 grid grid-rows-subgrid gap-3 p-6 outline outline-line lg:p-8',
  },
  columns: {
    band: '',
    list: (count: number) => `grid gap-x-10 gap-y-8 ${columnsFor(count)}`,
    item: 'row-span-2 grid grid-rows-subgrid gap-3 border-t-2 border-accent pt-5',
  },
};

function ProductAnswers({ topic, layout = 'rows', ...props }: z.output<typeof schema>) {
  const answered = useSite().productFacts[topic].filter(({ answer }) => answer);
  const isFirstBlock = useContext(IsFirstBlockContext);
  if (!answered.length && !isFirstBlock) return;
  const classes = layoutClasses[layout];
  return (
    <Section of={props} className={`grid gap-x-20 gap-y-10 ${classes.band}`}>
      <Heading {...props} />
      <dl className={`empty:hidden ${classes.list(answered.length)}`}>
        {answered.map(({ question, answer, detail }) => (
          <div key={question} className={classes.item}>
            <dt className="text-base font-medium text-muted">{question}</dt>
            <dd>
              <b className="block text-h4">{answer}</b>
              {detail &&
                paragraphsOf(detail).map((paragraph) => (
                  <p key={paragraph} className="mt-2 text-base text-muted">
                    {paragraph}
                  </p>
                ))}
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

export const productAnswers = defineBlock({
  type: 'product-answers',
  label: 'Product answers',
  help: 'Answers on deployment, data and AI, or support, from Product facts. It is hidden until one is given there.',
  schema,
  Component: ProductAnswers,
  sample: { topic: 'deployment', title: 'How it is deployed' },
});
