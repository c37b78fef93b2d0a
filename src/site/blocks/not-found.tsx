import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { actions, introFields, linkAction } from '../../content/parts';
import { defineBlock } from '../block';
import { Anchor, ArrowLink } from '../ui/actions';
import { Heading, Subheading } from '../ui/heading';
import { Section, sectionFields } from './section';

const schema = group('Page not found', {
  ...introFields,
  actions,
  popular: group('Popular pages', {
    title: line('Heading'),
    links: list('Links', linkAction, { max: 8 }),
    help: linkAction,
  }),
  ...sectionFields,
});

function NotFound({ popular, ...props }: z.output<typeof schema>) {
  return (
    <Section of={props} tone="night" className="grid items-center gap-12 lg:grid-cols-[1fr_24rem]">
      <Heading {...props} size="large" />
      <div data-not-found className="card p-6 sm:p-8">
        <Subheading className="text-h4">{popular.title}</Subheading>
        <ul className="mt-3 mb-5">
          {popular.links.map((link) => (
            <li key={link.label} className="border-b border-line">
              <Anchor {...link} className="block py-2.5 hover:text-accent" />
            </li>
          ))}
        </ul>
        <ArrowLink {...popular.help} />
      </div>
    </Section>
  );
}

export const notFound = defineBlock({
  type: 'not-found',
  label: 'Page not found',
  help: 'For the page at /404, which answers every unknown address.',
  schema,
  Component: NotFound,
  sample: {
    title: 'Page Not Found',
    actions: [{ label: 'Home', href: '/' }],
    popular: {
      title: 'Popular Pages',
      links: [{ label: 'Home', href: '/' }],
      help: { label: 'Start again', href: '/' },
    },
  },
});
