import type { ReactNode } from 'react';
import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { status } from '../../content/parts';
import { middleOf, StretchedLines } from '../art/stretched-lines';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Icon } from '../ui/icon';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const schema = group('Events to response', {
  ...frameFields,
  sources: group('First stage', {
    title: line('Title'),
    events: list('Events', group('Event', { source: line('Source'), text: line('Event') }), { max: 6 }),
  }),
  correlation: group('Second stage', {
    title: line('Title'),
    finding: line('Finding'),
    entities: list(
      'Entities',
      group('Entity', { kind: line('Kind'), name: line('Name'), link: line('Link to the next') }),
      { min: 2, max: 4 },
    ),
  }),
  response: group('Third stage', {
    title: line('Title'),
    actions: list('Actions', group('Action', { text: line('Action'), status }), { max: 6 }),
  }),
});
type Props = z.output<typeof schema>;

const rowClass = 'flex items-center gap-3 rounded-control border border-line px-3.5 py-2.5';

function Stage({ number, title, children }: { number: number; title: string; children: ReactNode }) {
  return (
    <div className="grid grid-rows-[2.25rem_1fr]">
      <b className="text-center text-base max-lg:pt-1">
        <span className="mr-1 text-accent">{number}</span> {title}
      </b>
      {children}
    </div>
  );
}

/** Lines that gather `count` rows into one point: sideways on a wide screen, downwards on a narrow one. */
function Strands({ count, className = '' }: { count: number; className?: string }) {
  const starts = Array.from({ length: count }, (_, index) => middleOf(index, count));
  return (
    <div className={`relative max-lg:h-12 lg:mt-9 ${className}`}>
      <StretchedLines className="absolute size-full stroke-accent">
        <path d={starts.map((y) => `M0 ${y}C55 ${y} 45 50 100 50`).join('')} className="max-lg:hidden" />
        <path d={starts.map((x) => `M${x} 0C${x} 55 50 45 50 100`).join('')} className="lg:hidden" />
      </StretchedLines>
    </div>
  );
}

/** A point on the ring, `step` entities clockwise from the top left. */
function onRing(step: number, count: number) {
  const angle = (2 * Math.PI * step) / count - Math.PI / 4;
  return { left: `${Math.round(50 + 50 * Math.sin(angle))}%`, top: `${Math.round(50 - 50 * Math.cos(angle))}%` };
}

function EntityRing({ entities, finding }: Props['correlation']) {
  return (
    <div className="relative mx-auto h-80 w-full max-w-80 self-center">
      <ol className="absolute inset-6 rounded-[50%] border-2 border-accent text-center text-xs">
        {entities.map(({ kind, name, link }, index) => (
          <li key={name} className="*:absolute *:-translate-1/2">
            <p
              className="rounded-control border border-threat bg-surface px-2 py-1.5 whitespace-nowrap"
              style={onRing(index, entities.length)}
            >
              <span className="block text-muted">{kind}</span> <span className="font-mono">{name}</span>
            </p>
            <p
              className="grid w-min justify-items-center bg-panel px-1.5 py-0.5 leading-tight text-accent"
              style={onRing(index + 0.5, entities.length)}
            >
              {link}
              <span style={{ rotate: `${(360 * (index + 0.5)) / entities.length - 45}deg` }}>
                <Icon name="arrow" className="size-4" />
              </span>
            </p>
          </li>
        ))}
      </ol>
      <b className="absolute top-1/2 left-1/2 w-24 -translate-1/2 text-center text-h4">{finding}</b>
    </div>
  );
}

function PipelineDrawing({ sources, correlation, response, ...frame }: Props) {
  return (
    <Illustration {...frame}>
      <div className="mx-auto grid p-4 max-lg:max-w-lg sm:p-6 lg:grid-cols-[3.5fr_1fr_20rem_1fr_2.8fr]">
        <Stage number={1} title={sources.title}>
          <dl className="grid gap-2 lg:auto-rows-fr">
            {sources.events.map(({ source, text }) => (
              <div key={source} className={rowClass}>
                <dt className="w-15 flex-none text-xs text-muted">{source}</dt>
                <dd className="leading-snug">{text}</dd>
              </div>
            ))}
          </dl>
        </Stage>
        <Strands count={sources.events.length} />
        <Stage number={2} title={correlation.title}>
          <EntityRing {...correlation} />
        </Stage>
        <Strands count={response.actions.length} className="rotate-180" />
        <Stage number={3} title={response.title}>
          <ul className="grid gap-2 lg:auto-rows-fr">
            {response.actions.map(({ text, status }) => (
              <li key={text} className={`${rowClass} justify-between leading-snug`}>
                {text} <Chip {...status} />
              </li>
            ))}
          </ul>
        </Stage>
      </div>
    </Illustration>
  );
}

export const pipelineDrawing = defineBlock({
  type: 'pipeline',
  label: 'Events to response',
  help: 'Events gather into a ring of linked entities, which leads to actions.',
  schema,
  Component: PipelineDrawing,
  sample: {
    title: 'Events to response',
    sources: { title: 'Collect', events: [{ source: 'Cloud', text: 'What was seen' }] },
    correlation: {
      title: 'Connect',
      finding: 'One finding',
      entities: [
        { kind: 'User', name: 'user-1', link: 'uses' },
        { kind: 'Host', name: 'host-1', link: 'signs in' },
      ],
    },
    response: { title: 'Respond', actions: [{ text: 'An action', status: { label: 'Done', signal: 'safe' } }] },
  },
});
