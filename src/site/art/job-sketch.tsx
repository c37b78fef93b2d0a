import type { z } from 'zod';
import { choice } from '../../content/fields';

export const sketch = choice('Sketch', {
  sift: 'A few events picked out',
  trace: 'Traced back',
  spread: 'Spreading',
  match: 'Matching pairs',
  cut: 'Cut off',
  order: 'Put in order',
});
type Sketch = z.output<typeof sketch>;

const columns = 13;
const rows = 3;
const dots = (cells: string[]) => cells.map((cell) => `M${cell}h.001`).join('');
const events = dots(
  Array.from({ length: columns * rows }, (_, index) => `${index % columns} ${Math.floor(index / columns)}`),
);

/** In grid coordinates: the highlighted dots, the path that joins them, and the bar that cuts the path off. */
const sketches: Record<Sketch, { highlighted: string; thread?: string; stop?: string }> = {
  sift: { highlighted: '2 1, 7 0, 10 2' },
  trace: { highlighted: '1 1, 11 0', thread: 'M11 0C9 0 10 2 8 2S7 0 5 0 4 1 1 1m.9-.4L1.4 1l.5.4' },
  spread: { highlighted: '1 1, 8 0, 11 1, 6 2', thread: 'M1 1H11M3 1C5 1 5 0 8 0M2 1C4 1 4 2 6 2' },
  match: { highlighted: '1 0, 2 1, 6 1, 7 2, 10 0, 11 1', thread: 'M1 0 2 1M6 1 7 2M10 0l1 1' },
  cut: { highlighted: '0 2, 3 0, 6 1', thread: 'M0 2C2 2 1 0 3 0S4 1 6 1h1.5', stop: 'M7.5 0V2' },
  order: { highlighted: '0 1, 3 1, 5 1, 9 1, 12 1', thread: 'M0 1H12' },
};

export function JobSketch({ name }: { name: Sketch }) {
  const { highlighted, thread, stop } = sketches[name];
  return (
    <svg aria-hidden="true" viewBox="-0.3 -0.3 12.6 2.6" className="w-full max-w-72" fill="none" strokeLinecap="round">
      <path d={events} strokeWidth="0.16" className="stroke-muted/35" />
      {thread && <path d={thread} strokeWidth="0.08" className="stroke-accent" />}
      {stop && <path d={stop} strokeWidth="0.18" className="stroke-safe" />}
      <path d={dots(highlighted.split(', '))} strokeWidth="0.44" className="stroke-threat" />
    </svg>
  );
}
