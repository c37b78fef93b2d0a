import type { z } from 'zod';
import { group, line, link, list } from '../../content/fields';
import { defineBlock } from '../block';
import { Icon } from '../ui/icon';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const schema = group('Ways to work together', {
  ...frameFields,
  vendor: line('Start of every chain'),
  tracks: list(
    'Chains',
    group('Chain', {
      label: line('Link text'),
      href: link('Leads to'),
      you: line('The reader'),
      after: line('After the reader').optional(),
    }),
    { max: 4 },
  ),
});

const node = 'rounded-control px-2 py-1.5 text-center sm:px-3';
const wire = <span className="h-px min-w-2 grow bg-accent" />;

function TracksDrawing({ vendor, tracks, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <ul className="divide-y divide-line">
        {tracks.map(({ href, label, you, after }) => (
          <li key={label}>
            <a href={href} className="group block p-4 hover:bg-accent/5 sm:px-6 sm:py-5">
              <b className="flex items-center justify-between gap-3 text-base text-accent group-hover:underline">
                {label}
                <Icon name="arrow" className="size-4 rotate-90" />
              </b>{' '}
              <span className="mt-3 flex items-center text-xs sm:text-sm">
                <span className={`${node} border border-line text-muted`}>{vendor}</span> {wire}
                <b className={`${node} tone-brand`}>{you}</b> {after && wire}
                {after && <span className={`${node} border border-line text-muted`}>{after}</span>}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Illustration>
  );
}

export const tracksDrawing = defineBlock({
  type: 'tracks',
  label: 'Ways to work together',
  help: 'Short chains from you to the reader, each a link.',
  schema,
  Component: TracksDrawing,
  sample: {
    title: 'Ways to work together',
    vendor: 'Us',
    tracks: [{ label: 'One way', href: '/', you: 'You run it' }],
  },
});
