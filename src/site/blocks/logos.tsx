import type { z } from 'zod';
import { group, line, link, list } from '../../content/fields';
import { pictureFile } from '../../content/media';
import { defineBlock } from '../block';
import { WideHeading } from '../ui/heading';
import { Picture } from '../ui/picture';
import { headingFields, Section, sectionFields } from './section';

const schema = group('Logos', {
  ...headingFields,
  logos: list(
    'Logos',
    group('Logo', {
      name: line('Company', { help: 'Read out in place of the logo.', max: 100 }),
      logo: pictureFile('Logo', 'In colours for a white ground. Use it only with its owner’s permission.'),
      href: link('Leads to').optional(),
    }),
    { max: 24 },
  ),
  ...sectionFields,
});

/** Picks the number of columns that leaves the last row as full as possible. */
function columnsOf(count: number) {
  if (count % 6 === 0) return 'sm:grid-cols-3 lg:grid-cols-6';
  if (count % 4 === 0 || count === 7) return 'md:grid-cols-4';
  return count % 3 === 0 && count % 5 !== 0 ? 'sm:grid-cols-3' : 'sm:grid-cols-3 lg:grid-cols-5';
}

function Logos({ logos, ...props }: z.output<typeof schema>) {
  return (
    <Section of={props} spacing="slim">
      <WideHeading {...props} size="small" />
      <ul className={`mt-8 grid grid-cols-2 gap-3 ${columnsOf(logos.length)}`}>
        {logos.map(({ name, logo, href }) => {
          const Tile = href ? 'a' : 'div';
          return (
            <li key={name + logo}>
              <Tile
                href={href}
                className={`block rounded-card border border-line bg-[#fff] p-6 forced-color-adjust-none ${href ? 'hover:border-accent' : ''}`}
              >
                <Picture src={logo} alt={name} sizes="160px" className="mx-auto h-12 w-full max-w-40 object-contain" />
              </Tile>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

export const logos = defineBlock({
  type: 'logos',
  label: 'Logos',
  help: 'The logos of customers or partners, each on white.',
  schema,
  Component: Logos,
  sample: { title: 'Say who they are', logos: [1, 2, 3, 4].map((place) => ({ name: `Company ${place}`, logo: '' })) },
});
