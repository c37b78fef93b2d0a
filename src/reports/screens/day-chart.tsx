import { useState } from 'react';
import { formatNumber } from '../../desk/ui/format';
import type { Tally } from '../tallies';
import { Figure, FigureTable } from './figure-table';
import { conversionOf, type Measure, measureNames, measures, tallyColumns } from './measures';

const dateFormat = (day?: 'numeric') =>
  new Intl.DateTimeFormat('en-IN', { day, month: 'short', year: 'numeric', timeZone: 'UTC' });
const [dayFormat, monthFormat] = [dateFormat('numeric'), dateFormat()];

/** Longer periods are charted by month, because daily bars would be too thin to see. */
const maxDailyBars = 186;

function sumOf(key: string, tallies: Tally[]): Tally {
  const sum = (measure: Measure) => tallies.reduce((total, tally) => total + tally[measure], 0);
  return { key, views: sum('views'), leads: sum('leads'), qualified: sum('qualified'), won: sum('won') };
}

function barsOf(days: Tally[], format: Intl.DateTimeFormat): Tally[] {
  const bars = new Map<string, Tally>();
  for (const day of days) {
    const key = format.format(new Date(day.key));
    bars.set(key, sumOf(key, [day, bars.get(key) ?? []].flat()));
  }
  return [...bars.values()];
}

/**
 * The top of the y-axis: a round number at or above the tallest bar. It is even, so that the middle label is an
 * integer.
 */
function axisMaxOf(maxValue: number): number {
  const step = Math.max(2, 10 ** Math.floor(Math.log10(maxValue)));
  return Math.max(1, Math.ceil(maxValue / step)) * step;
}

/** Shows the period's totals above a bar chart. Clicking a total chooses the measure that is charted. */
export function DayChart({ days }: { days: Tally[] }) {
  const [measure, setMeasure] = useState<Measure>('leads');
  const unit = days.length > maxDailyBars ? 'month' : 'day';
  const bars = barsOf(days, unit === 'day' ? dayFormat : monthFormat);
  const totals = sumOf('', days);
  const maxValue = Math.max(...bars.map((bar) => bar[measure]));
  const top = axisMaxOf(maxValue);
  const busiest = bars.find((bar) => bar[measure] === maxValue)?.key;
  const summary = maxValue
    ? `The most, ${formatNumber(maxValue)}, came ${unit === 'day' ? 'on' : 'in'} ${busiest}.`
    : 'There were none.';

  return (
    <>
      <div className="mb-7 grid grid-cols-2 gap-2 min-[24rem]:grid-cols-3 sm:grid-cols-5">
        {measureNames.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === measure}
            onClick={() => setMeasure(each)}
            className="rounded-control border border-line px-3 py-2 text-left hover:bg-tint aria-pressed:border-brand aria-pressed:bg-tint aria-pressed:shadow-[inset_0_-3px_var(--color-brand)] forced-colors:aria-pressed:underline"
          >
            <Figure label={measures[each]} value={formatNumber(totals[each])} />
          </button>
        ))}
        <p className="border border-transparent px-3 py-2">
          <Figure label="Conversion" value={conversionOf(totals)} />
        </p>
      </div>
      <div
        role="img"
        aria-label={`${measures[measure]} by ${unit}, as a bar chart. ${summary}`}
        className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-2 text-xs whitespace-nowrap text-muted"
      >
        <div className="-my-2 flex flex-col justify-between text-right tabular-nums">
          {[top, top / 2, 0].map((mark) => (
            <span key={mark}>{formatNumber(mark)}</span>
          ))}
        </div>
        <div className="relative flex h-44 border-y border-line md:h-52">
          <span className="absolute inset-x-0 top-1/2 border-t border-line" />
          {bars.map((bar) => (
            <div
              key={bar.key}
              title={`${bar.key}: ${formatNumber(bar[measure])}`}
              className="relative flex flex-1 items-end justify-center hover:bg-tint"
            >
              <span
                className="w-[68%] max-w-20 rounded-t-[3px] bg-brand forced-color-adjust-none"
                style={{ height: `${(100 * bar[measure]) / top}%` }}
              />
            </div>
          ))}
        </div>
        <div className="col-start-2 flex justify-between">
          {[...new Set([0, bars.length - 1])].map((index) => (
            <span key={index}>{bars[index]?.key}</span>
          ))}
        </div>
      </div>
      <details className="mt-4">
        <summary className="link w-fit list-none py-1 text-sm">Each {unit}’s figures</summary>
        <FigureTable heading="Date" columns={tallyColumns} rows={bars.toReversed()} nameOf={({ key }) => key} />
      </details>
    </>
  );
}
