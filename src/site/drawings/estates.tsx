import type { z } from 'zod';
import { choice, group, line } from '../../content/fields';
import { linkAction } from '../../content/parts';
import { EstateShape } from '../art/estate-shape';
import { defineBlock } from '../block';
import { ArrowLink } from '../ui/actions';
import { Illustration } from '../ui/illustration';
import { frameFields, listOfExactly } from './fields';

const schema = group('Three kinds of estate', {
  ...frameFields,
  kinds: listOfExactly(
    3,
    'Kinds',
    group('Kind', {
      title: line('Title'),
      text: line('Text'),
      shape: choice('Shape', { blocks: 'Large blocks', room: 'One room', spokes: 'Hub and spokes' }),
      link: linkAction,
    }),
  ),
});

function EstatesDrawing({ kinds, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <ul className="grid divide-line max-md:divide-y md:grid-cols-3 md:divide-x">
        {kinds.map(({ shape, title, text, link }) => (
          <li key={title} className="relative row-span-4 grid grid-rows-subgrid p-4 py-6 sm:p-6 lg:p-8">
            <EstateShape shape={shape} />
            <h2 className="mt-6 text-h4">{title}</h2>
            <p className="mt-2 text-base text-muted">{text}</p>
            <ArrowLink {...link} className="mt-4 after:absolute after:inset-0" />
          </li>
        ))}
      </ul>
    </Illustration>
  );
}

export const estatesDrawing = defineBlock({
  type: 'estates',
  label: 'Three kinds of estate',
  help: 'Three shapes of organisation, each with a link.',
  schema,
  Component: EstatesDrawing,
  sample: {
    title: 'Three kinds of estate',
    kinds: [
      { shape: 'blocks', title: 'Large', text: 'What it needs', link: { label: 'Read more', href: '/' } },
      { shape: 'room', title: 'Small', text: 'What it needs', link: { label: 'Read more', href: '/' } },
      { shape: 'spokes', title: 'Spread out', text: 'What it needs', link: { label: 'Read more', href: '/' } },
    ],
  },
});
