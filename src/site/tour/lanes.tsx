import type { Scenario } from '../../content/kinds/scenarios';
import { LanePlot, laneY } from '../art/lane-plot';

/** Plots the signals so far, numbered, in their lanes. Screen readers skip it, as the text beside it says the same. */
export function Lanes({ scenario, arrived, joined }: { scenario: Scenario; arrived: number; joined: boolean }) {
  const { lanes } = scenario;
  const points = scenario.signals.slice(0, arrived).map(({ lane }, order) => ({
    x: 10 + (order * 80) / (scenario.signals.length - 1),
    y: laneY(lanes, lane),
  }));
  return (
    <div aria-hidden="true">
      <LanePlot lanes={lanes} thread={joined ? points : []} className="h-48 lg:h-80">
        {points.map(({ x, y }, order) => (
          <span
            key={x}
            className={`absolute grid size-6 -translate-1/2 place-items-center rounded-full border bg-threat font-semibold text-night ${order === arrived - 1 && !joined ? 'ring-6 ring-threat/25' : ''}`}
            style={{ left: `${x}%`, top: `${y}%` }}
          >
            {order + 1}
          </span>
        ))}
      </LanePlot>
    </div>
  );
}
