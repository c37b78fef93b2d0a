import type { z } from 'zod';
import { group, line, list, number, paragraph } from '../../content/fields';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const schema = group('Baseline and outlier', {
  ...frameFields,
  days: list('Count on each day', number('Count'), { min: 2, max: 42 }),
  usual: list('Top of the usual range, day by day (it repeats)', number('Count'), { max: 7 }),
  threshold: number('The fixed rule', { min: 1 }),
  weeks: list('Periods', line('Period'), { max: 6 }),
  labels: group('Labels', { usual: line('Usual range'), threshold: line('Fixed rule'), outlier: line('Outlier') }),
  summary: paragraph('Closing line'),
}).refine(({ days, usual, threshold }) => Math.max(...days, ...usual) <= threshold, {
  path: ['threshold'],
  error: 'is the top of the plot, so no count may be above it',
});

function BaselineDrawing({ days, usual, threshold, weeks, labels, summary, ...frame }: z.output<typeof schema>) {
  const height = (count: number) => `${(100 * count) / threshold}%`;
  const columns = days.map((count, day) => ({ day, count, limit: usual[day % usual.length] ?? 0 }));

  return (
    <Illustration {...frame}>
      <div role="img" aria-label={`${labels.threshold}. ${labels.outlier}.`} className="p-4 text-xs sm:p-6 sm:text-sm">
        <p className="border-b border-dashed border-muted pb-1 text-muted">{labels.threshold}</p>
        <div className="relative flex h-56 lg:h-68">
          <p className="absolute mb-1 text-accent" style={{ bottom: height(Math.max(...usual)) }}>
            {labels.usual}
          </p>
          {columns.map(({ day, count, limit }) => (
            <div key={day} className="relative grow">
              <div
                className="absolute bottom-0 w-full border-t border-accent bg-accent/15"
                style={{ height: height(limit) }}
              />
              <div
                className={`absolute inset-x-1/4 bottom-0 rounded-t-[3px] ${count > limit ? 'bg-threat' : 'bg-accent'}`}
                style={{ height: height(count) }}
              >
                {count > limit && (
                  <b className="absolute right-full mr-3 text-base leading-none whitespace-nowrap text-threat">
                    {labels.outlier}
                  </b>
                )}
              </div>
            </div>
          ))}
        </div>
        <p className="grid auto-cols-fr grid-flow-col text-muted">
          {weeks.map((week) => (
            <span key={week} className="border-l border-line pt-2 pl-2">
              {week}
            </span>
          ))}
        </p>
      </div>
      <p className="border-t border-line px-4 py-3.5 font-medium sm:px-6">{summary}</p>
    </Illustration>
  );
}

export const baselineDrawing = defineBlock({
  type: 'baseline',
  label: 'Baseline and outlier',
  help: 'Daily counts against a usual range, under a fixed rule.',
  schema,
  Component: BaselineDrawing,
  sample: {
    title: 'Baseline and outlier',
    days: [4, 5, 3, 5, 4, 1, 8],
    usual: [6, 6, 6, 6, 6, 2, 2],
    threshold: 10,
    weeks: ['Week 1'],
    labels: { usual: 'Usual range', threshold: 'Fixed rule', outlier: 'Unusual' },
    summary: 'What the outlier shows.',
  },
});
