import type { z } from 'zod';
import { choice, group, line, list } from '../../content/fields';
import { linkAction } from '../../content/parts';
import { defineBlock } from '../block';
import { ArrowLink } from '../ui/actions';
import { Heading } from '../ui/heading';
import { columnsFor, headingFields, Section, sectionFields } from './section';

const schema = group('Links', {
  ...headingFields,
  links: list('Links', group('Link', { ...linkAction.shape, text: line('Text') }), { max: 12 }),
  layout: choice('Layout', { cards: 'Cards', strip: 'A slim strip' }).optional(),
  ...sectionFields,
});

function Links({ links, link, layout, ...props }: z.output<typeof schema>) {
  const strip = layout === 'strip';
  return (
    <Section of={props} spacing={strip ? 'slim' : 'usual'}>
      <Heading {...props} size={strip ? 'small' : undefined} />
      <ul className={`grid ${strip ? 'mt-8 gap-x-8 gap-y-5' : 'mt-10 gap-4'} ${columnsFor(links.length)}`}>
        {links.map(({ text, ...target }) => (
          <li key={target.label} className={strip ? 'border-t border-line pt-4' : 'card p-5 sm:p-6'}>
            {strip && <p className="text-base text-muted">{text}</p>}
            <ArrowLink {...target} />
            {!strip && <p className="mt-2 text-base text-muted">{text}</p>}
          </li>
        ))}
      </ul>
      {link && <ArrowLink {...link} className="mt-8" />}
    </Section>
  );
}

export const links = defineBlock({
  type: 'links',
  label: 'Links',
  help: 'Places to go next, each with a line about it.',
  schema,
  Component: Links,
  sample: {
    title: 'Where to go next',
    links: ['First link', 'Second link'].map((label) => ({ label, href: '/', text: 'Say what is there.' })),
  },
});
