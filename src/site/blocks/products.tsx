import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { linkAction, point } from '../../content/parts';
import { ProductKolam } from '../art/product-kolam';
import { defineBlock } from '../block';
import { ArrowLink } from '../ui/actions';
import { Subheading, WideHeading } from '../ui/heading';
import { headingFields, Section, sectionFields } from './section';

const schema = group('Products', {
  ...headingFields,
  cards: list(
    'Products',
    group('Product', {
      question: line('Question that it answers').optional(),
      ...point.shape,
      points: list('Features', line('Feature'), { max: 6 }),
      link: linkAction,
    }),
    { max: 8 },
  ),
  ...sectionFields,
});

function Products(props: z.output<typeof schema>) {
  return (
    <Section of={props}>
      <WideHeading {...props} />
      <ul className="mt-10 grid gap-4 lg:mt-14">
        {props.cards.map(({ question, title, text, points, link }) => (
          <li
            key={title}
            className="card relative grid items-center gap-x-12 gap-y-5 p-6 hover:border-accent md:grid-cols-[1.25fr_1fr] lg:grid-cols-[auto_1.4fr_1fr] lg:p-8"
          >
            <ProductKolam product={title} className="w-36 max-lg:hidden" />
            <div>
              {question && <p className="mb-2 font-medium text-accent">{`“${question}”`}</p>}
              <Subheading className="text-h3">{title}</Subheading>
              <p className="mt-3 max-w-lg text-base text-muted">{text}</p>
            </div>
            <div>
              <ul className="text-base">
                {points.map((feature) => (
                  <li key={feature} className="border-b border-line py-2">
                    {feature}
                  </li>
                ))}
              </ul>
              <ArrowLink {...link} className="mt-4 after:absolute after:inset-0" />
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export const products = defineBlock({
  type: 'products',
  label: 'Products',
  help: 'Wide cards that each lead to a page.',
  schema,
  Component: Products,
  sample: {
    title: 'Say how to choose',
    cards: [
      {
        title: 'The product',
        text: 'Say who it is for.',
        points: ['First feature', 'Second feature'],
        link: { label: 'Read more', href: '/' },
      },
    ],
  },
});
