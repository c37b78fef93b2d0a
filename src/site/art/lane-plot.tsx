import type { ReactNode } from 'react';
import { seededFraction } from './kolam-path';
import { middleOf, StretchedLines } from './stretched-lines';

/** The vertical centre of a lane, as a percentage of the plot's height. */
export const laneY = (lanes: readonly string[], lane: string) => middleOf(lanes.indexOf(lane), lanes.length);

interface LanePlotProps {
  lanes: readonly string[];
  /** The points to join with a line, from left to right, in percent of the plot. */
  thread: { x: number; y: number }[];
  className: string;
  /** Markers, placed absolutely. */
  children: ReactNode;
}

/** A swimlane chart with one lane for each kind of signal. Scattered dots stand for routine events. */
export function LanePlot({ lanes, thread, className, children }: LanePlotProps) {
  const rules = lanes.map((lane) => `M0 ${laneY(lanes, lane)}H100`);
  const noise = lanes.flatMap((lane) =>
    Array.from(
      { length: 15 },
      (_, dot) => `M${(seededFraction(lane + dot) * 98 + 1).toFixed(1)} ${laneY(lanes, lane)}h.001`,
    ),
  );
  const curves = thread.map(({ x, y }, order) => {
    const from = thread[order - 1];
    return from ? `C${(from.x + x) / 2} ${from.y} ${(from.x + x) / 2} ${y} ${x} ${y}` : `M${x} ${y}`;
  });
  return (
    <div className={`flex gap-2 px-4 pt-5 pb-4 text-xs sm:gap-5 sm:px-6 ${className}`}>
      <div aria-hidden="true" className="grid items-center text-muted">
        {lanes.map((lane) => (
          <span key={lane}>{lane}</span>
        ))}
      </div>
      <div className="relative grow">
        <StretchedLines className="absolute size-full">
          <path d={rules.join('')} className="stroke-line" />
          <path d={noise.join('')} strokeWidth="4" className="stroke-muted/35" />
          <path d={curves.join('')} strokeWidth="2" className="stroke-accent" />
        </StretchedLines>
        {children}
      </div>
    </div>
  );
}
