import type { z } from 'zod';
import { group, line } from '../../content/fields';
import { type Box, IsometricBlock } from '../art/isometric';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields, listOfExactly } from './fields';

const schema = group('An attack across sites', {
  ...frameFields,
  sites: listOfExactly(6, 'Sites', line('Site')),
  steps: listOfExactly(3, 'Steps', group('Step', { text: line('What happens'), owner: line('Whose it is') })),
});

const [width, height] = [600, 390];
const grid = (xs: number[], ys: number[], size: [number, number, number]) =>
  ys.flatMap((y) => xs.map((x): Box => [x, y, ...size]));

/** The buildings of each site, from the back to the front. */
const buildings: Box[][] = [
  [
    [-26, -26, 30, 30, 40],
    [10, -20, 18, 44, 18],
  ],
  [
    [-28, -28, 30, 30, 70],
    [8, -28, 22, 26, 40],
    [-28, 10, 56, 20, 20],
  ],
  grid([-30, -7, 16], [-28], [13, 56, 30]),
  [[-30, -30, 9, 9, 50], [-14, -30, 9, 9, 50], ...grid([-30], [-14, 10], [60, 20, 16])],
  grid([-30, -6, 18], [-30, -6, 18], [12, 12, 10]),
  grid([-26, 4], [-26, 4], [22, 22, 22]),
];
const positionAt = (x: number, y: number) => ({ left: `${(x * 100) / width}%`, top: `${(y * 100) / height}%` });
const marker = 'grid size-6 flex-none place-items-center rounded-full bg-threat text-xs font-semibold text-surface';
const roofs = [48, 14, 58];

function EstateDrawing({ sites: names, steps, ...frame }: z.output<typeof schema>) {
  const sites = names.map((name, index) => ({
    name,
    x: 100 + (index % 3) * 200,
    y: index < 3 ? 120 : 300,
    reached: index < steps.length,
  }));

  return (
    <Illustration {...frame}>
      <div className="relative mx-2 mt-6 mb-4 sm:mx-6">
        <svg aria-hidden="true" viewBox={`0 0 ${width} ${height}`} fill="none" strokeLinejoin="round">
          <path
            d="M100 120H500M100 300H500M200 120V300M400 120V300"
            strokeDasharray="2 5"
            className="stroke-muted/60"
          />
          {sites.map(({ name, x, y, reached }, index) => (
            <g
              key={name}
              strokeWidth="1.3"
              transform={`translate(${x} ${y})`}
              className={reached ? 'stroke-accent' : 'stroke-muted'}
            >
              <path d="M-80 0 0-40 80 0 0 40z" className="fill-surface stroke-line" />
              {buildings[index]?.map((block) => (
                <IsometricBlock key={block.join()} block={block} />
              ))}
            </g>
          ))}
          <path d="M100 48Q190-10 300 14Q410-10 500 58" strokeWidth="2.5" className="stroke-threat" />
        </svg>
        <ul className="text-xs">
          {sites.map(({ name, x, y }) => (
            <li
              key={name}
              className="absolute -translate-x-1/2 font-medium whitespace-nowrap"
              style={positionAt(x, y + 45)}
            >
              {name}
            </li>
          ))}
        </ul>
        {roofs.map((y, index) => (
          <span
            key={y}
            aria-hidden="true"
            className={`absolute -translate-1/2 ${marker}`}
            style={positionAt(100 + index * 200, y)}
          >
            {index + 1}
          </span>
        ))}
      </div>
      <ol>
        {steps.map(({ text, owner }, index) => (
          <li key={text} className="flex gap-3 border-t border-line px-4 py-3 sm:px-6">
            <span aria-hidden="true" className={marker}>
              {index + 1}
            </span>
            <p className="grow items-baseline justify-between gap-3 sm:flex">
              {text} <span className="block flex-none text-xs text-muted">{owner}</span>
            </p>
          </li>
        ))}
      </ol>
    </Illustration>
  );
}

export const estateDrawing = defineBlock({
  type: 'estate',
  label: 'An attack across sites',
  help: 'Six sites, of which an attack crosses the first three.',
  schema,
  Component: EstateDrawing,
  sample: {
    title: 'An attack across sites',
    sites: ['Office', 'Head office', 'Data centre', 'Plants', 'Branches', 'Cloud'],
    steps: [
      { text: 'First step', owner: 'One team' },
      { text: 'Second step', owner: 'Another' },
      { text: 'Third step', owner: 'A third' },
    ],
  },
});
