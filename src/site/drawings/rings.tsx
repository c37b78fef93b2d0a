import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields, titledText } from './fields';

const schema = group('Rings round a centre', {
  ...frameFields,
  centre: line('Centre'),
  rings: list('Rings, from the inside', line('Ring'), { max: 4 }),
  finding: titledText('Closing line'),
});

const [width, height] = [400, 340];
const hub = { x: width / 2, y: 290, radius: 62 };
const ringWidth = 54;
const pointAt = (radius: number, angle: number) =>
  `${Math.round(hub.x + radius * Math.sin(angle))} ${Math.round(hub.y - radius * Math.cos(angle))}`;
const label = 'absolute left-1/2 -translate-1/2 text-center text-xs font-semibold sm:text-base';
const top = (y: number) => ({ top: `${(y * 100) / height}%` });

function RingsDrawing({ centre, rings, finding, ...frame }: z.output<typeof schema>) {
  // Each ring is more crowded than the one inside it. The top stays clear for its name.
  const bands = rings.map((name, index) => {
    const middle = hub.radius + (index + 0.5) * ringWidth;
    const spacing = 40 / (1 + index * 0.7);
    const angles = Array.from({ length: 40 }, (_, dot) => (88 + dot * spacing) / middle).filter((angle) => angle < 2.1);
    const dots = angles.map((angle) => `M${pointAt(middle, angle)}h0M${pointAt(middle, -angle)}h0`).join('');
    return { name, middle, dots, size: 10 - index * 1.8 };
  });
  const entry = pointAt(hub.radius + (rings.length - 0.5) * ringWidth, 0.72);

  return (
    <Illustration {...frame} className="max-w-2xl">
      <div className="relative">
        <svg aria-hidden="true" viewBox={`0 0 ${width} ${height}`} strokeLinecap="round">
          {bands.map(({ name, middle }) => (
            <circle
              key={name}
              cx={hub.x}
              cy={hub.y}
              r={middle + ringWidth / 2}
              strokeWidth="0.6"
              className="fill-brand/5 stroke-brand/30"
            />
          ))}
          {bands.map(({ name, dots, size }) => (
            <path key={name} d={dots} strokeWidth={size} className="stroke-lilac" />
          ))}
          <path d={`M${entry}L${pointAt(hub.radius, 0.72)}`} strokeWidth="2" className="stroke-threat" />
          <path d={`M${entry}h0`} strokeWidth="24" className="stroke-sand" />
          <path d={`M${entry}h0`} strokeWidth="11" className="stroke-threat" />
          <circle cx={hub.x} cy={hub.y} r={hub.radius} className="fill-brand" />
        </svg>
        <ol>
          <li className={`${label} w-20 text-white`} style={top(hub.y)}>
            {centre}
          </li>
          {bands.map(({ name, middle }) => (
            <li key={name} className={label} style={top(hub.y - middle)}>
              {name}
            </li>
          ))}
        </ol>
      </div>
      <p className="border-t border-line px-4 py-4 sm:px-6">
        <b className="text-threat">{finding.title}</b> {finding.text}
      </p>
    </Illustration>
  );
}

export const ringsDrawing = defineBlock({
  type: 'rings',
  label: 'Rings round a centre',
  help: 'Ever more crowded rings, and a way in from the outermost.',
  schema,
  Component: RingsDrawing,
  sample: {
    title: 'Rings round a centre',
    centre: 'Records',
    rings: ['Inner', 'Middle', 'Outer'],
    finding: { title: 'The way in.', text: 'One line about it' },
  },
});
