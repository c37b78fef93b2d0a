import type { z } from 'zod';
import { splitAddress } from '../../content/addresses';
import { group, line, list } from '../../content/fields';
import { type Action, action } from '../../content/parts';
import { runningText } from '../../content/rich-text/field';
import { defineBlock } from '../block';
import { useSite } from '../context';
import { Actions } from '../ui/actions';
import { Subheading, WideHeading } from '../ui/heading';
import { Icon } from '../ui/icon';
import { plainText, RichText } from '../ui/rich-text';
import { headingFields, Section, sectionFields } from './section';

const plan = group('Package', {
  name: line('Name', { max: 60 }),
  text: runningText('Who it is for').optional(),
  price: line('Price', { max: 40, help: 'An amount with its currency, or words such as “On request”.' }),
  unit: line('After the price', { max: 80, help: 'Such as “per device, a month”.' }).optional(),
  points: list('Points', runningText('Point'), { max: 15 }),
  action,
  badge: line('Pick it out with the words', { max: 30, help: 'Such as “Recommended”.' }).optional(),
})
  // The lead records the package's name. It is copied before the page is translated, so that sales read it in English.
  .overwrite((plan) => ({ ...plan, action: { topic: plan.name, ...plan.action } }));

const schema = group('Packages', {
  ...headingFields,
  packages: list('Packages', plan, { max: 4 }).refine(
    (plans) => plans.filter(({ badge }) => badge).length < 2,
    'can have only one that is picked out',
  ),
  ...sectionFields,
});

/** A link that may lead to a form carries the topic in its address. */
function withTopic(button: Action, here: string): Action {
  if (!button.href || !button.topic || !/^(#|\/(?!media\/))/.test(button.href)) return button;
  const { path, search, hash } = splitAddress(button.href);
  const query = new URLSearchParams(search);
  if (!query.has('topic')) query.set('topic', button.topic);
  return { ...button, href: `${path || here}?${query}${hash}` };
}

/** By the number of packages. A lone one stands beside the heading instead. */
const columns: Record<number, string> = {
  2: 'sm:grid-cols-2',
  3: 'md:grid-cols-3',
  4: 'sm:grid-cols-2 xl:grid-cols-4',
};

function Packages(props: z.output<typeof schema>) {
  const { packages, background } = props;
  const { path } = useSite();
  const isAlone = packages.length === 1;
  const hasPick = packages.some(({ badge }) => badge);
  const pickedTone = background === 'night' ? 'tone-white' : 'tone-night';
  return (
    <Section of={props} className={isAlone ? 'grid grid-cols-1 items-center gap-x-16 lg:grid-cols-2' : undefined}>
      <WideHeading {...props} />
      <ul className={`mt-10 grid grid-cols-1 gap-4 ${isAlone ? 'lg:mt-0' : `lg:mt-14 ${columns[packages.length]}`}`}>
        {packages.map(({ name, text, price, unit, points, action, badge }) => (
          <li
            key={name}
            className={`card row-span-4 grid grid-cols-1 grid-rows-subgrid gap-0 p-6 ${packages.length > 2 ? '' : 'lg:p-8'} ${badge ? pickedTone : ''}`}
          >
            <div>
              <div className="flex flex-wrap items-center justify-between gap-2">
                <Subheading className="min-w-0 text-h4">{name}</Subheading>
                {badge && <p className="chip max-w-full text-accent">{badge}</p>}
              </div>
              <RichText text={text} className="mt-2 text-base text-muted" />
            </div>
            <p className="mt-6">
              <b className={`block font-semibold tracking-tight ${packages.length > 2 ? 'text-h3' : 'text-h2'}`}>
                {price}
              </b>{' '}
              {unit && <span className="mt-1 block text-sm text-muted">{unit}</span>}
            </p>
            <ul className="mt-6 grid content-start gap-3 border-t border-line pt-6 text-base">
              {points.map((point) => (
                <li key={plainText(point)} className="flex gap-3">
                  <Icon name="check" className="mt-0.5 size-5 text-accent" />
                  <RichText text={point} className="min-w-0" />
                </li>
              ))}
            </ul>
            <Actions
              actions={[withTopic(action, path)]}
              outlined={hasPick && !badge}
              className="mt-8 items-end *:grow"
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}

export const packages = defineBlock({
  type: 'packages',
  label: 'Packages',
  help: 'Plans side by side, each with a price, points and a button.',
  schema,
  Component: Packages,
  sample: {
    title: 'Say how the packages differ',
    packages: ['First', 'Second', 'Third'].map((place) => ({
      name: `${place} package`,
      text: 'Say who it is for.',
      price: 'On request',
      points: ['Say what it includes', 'Then what else it includes'],
      action: { label: 'Contact Sales', form: 'cta-sales' },
      ...(place === 'Second' && { badge: 'Recommended' }),
    })),
  },
});
