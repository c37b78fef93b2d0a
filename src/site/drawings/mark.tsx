import type { z } from 'zod';
import { group } from '../../content/fields';
import { type KolamPath, kolamPath, logoKolam } from '../art/kolam-path';
import { defineBlock } from '../block';
import { useSite } from '../context';
import { Illustration } from '../ui/illustration';
import { frameFields, titledText } from './fields';

const schema = group('A kolam in three steps', {
  ...frameFields,
  connect: titledText('Dots joined'),
  protect: titledText('One dot ringed'),
  simplify: titledText('A few dots'),
});

const grid = { columns: 5, rows: 5 };
const field = kolamPath({ ...grid, seed: '' });

// This seed leaves the middle dot in a ring of its own and crosses every other line.
const ringed = kolamPath({ ...grid, seed: 'ring224', crossing: 0.8 });
const joined = kolamPath({ ...grid, seed: '', shape: 'diamond', crossing: 1 });

const small = kolamPath({ columns: 3, rows: 3, seed: 'few' });

const few = ({ line, dots }: KolamPath) => (
  <>
    <path d={field.dots} strokeWidth="2.4" className="stroke-line" />
    <g transform="translate(20 20)">
      <path d={line} strokeWidth="1.8" />
      <path d={dots} strokeWidth="4.5" className="stroke-fg" />
    </g>
  </>
);

/** A site's own copy of the About page may still end with this, which is untrue beside a logo of its own. */
const ourMark = /\s*This one is our mark\.?/i;

const kolams = {
  connect: (
    <>
      <path d={field.dots} strokeWidth="2.4" className="stroke-muted/50" />
      <path d={joined.line} />
      <path d={joined.dots} strokeWidth="2.8" className="stroke-fg" />
    </>
  ),
  protect: (
    <>
      <path d={ringed.line} />
      <path d={ringed.dots} strokeWidth="2.8" className="stroke-fg" />
      <circle cx="50" cy="50" r="7.07" strokeWidth="1.4" className="fill-threat/20 stroke-threat" />
      <path d="M50 50h0" strokeWidth="4.5" className="stroke-threat" />
    </>
  ),
};

function MarkDrawing({ connect, protect, simplify, ...frame }: z.output<typeof schema>) {
  const { logo, icon } = useSite().brand;
  const figures = [
    { ...connect, shapes: kolams.connect },
    { ...protect, shapes: kolams.protect },
    logo || icon
      ? { ...simplify, text: simplify.text.replace(ourMark, ''), shapes: few(small) }
      : { ...simplify, shapes: few(logoKolam) },
  ];
  return (
    <Illustration {...frame}>
      <ol className="grid divide-line max-md:divide-y md:grid-cols-3 md:divide-x">
        {figures.map(({ title, text, shapes }) => (
          <li key={title} className="flex items-center gap-5 p-4 sm:p-6 md:flex-col md:items-start lg:gap-8 lg:p-8">
            <svg
              aria-hidden="true"
              viewBox="0 0 100 100"
              fill="none"
              strokeWidth="0.7"
              strokeLinecap="round"
              className="w-24 flex-none stroke-accent md:w-40 md:self-center lg:w-56"
            >
              {shapes}
            </svg>
            <p>
              <b className="block text-h4">{title}</b>{' '}
              <span className="mt-1 block text-muted sm:text-base">{text}</span>
            </p>
          </li>
        ))}
      </ol>
    </Illustration>
  );
}

export const markDrawing = defineBlock({
  type: 'mark',
  label: 'A kolam in three steps',
  help: 'Dots are joined, one is ringed, and a few remain.',
  schema,
  Component: MarkDrawing,
  sample: {
    title: 'A kolam in three steps',
    connect: { title: 'Connect', text: 'One line about it' },
    protect: { title: 'Protect', text: 'One line about it' },
    simplify: { title: 'Simplify', text: 'One line about it' },
  },
});
