import type { CSSProperties } from 'react';
import { StretchedLines } from '../../art/stretched-lines';
import { useSite } from '../../context';
import { signalText } from '../../ui/chip';
import { type DiagramProps, Figure } from './figure';

type Tone = 'threat' | 'safe';

/** Markers differ in shape as well as colour, for readers who cannot tell the colours apart. */
const markerClasses = {
  threat: 'rotate-45 bg-threat',
  safe: 'rounded-full border-3 border-safe bg-night',
  plain: 'rounded-full bg-accent scale-75',
};

/** Events in order, each marked in its lane, with one line passing through all the markers. */
export function Timeline({ caption, parts: events }: DiagramProps<{ time: string; lane: string; tone?: Tone }>) {
  const timelineTones = useSite().words.articles.tones;
  const lanes = [...new Set(events.map(({ lane }) => lane))];
  const laneX = (lane: string) => Math.round(((lanes.indexOf(lane) + 0.5) / lanes.length) * 1000) / 10;
  const tones = (Object.keys(timelineTones) as Tone[]).filter((tone) => events.some((event) => event.tone === tone));

  return (
    <Figure caption={caption} tone="night">
      <ol className="timeline" style={{ '--lanes': lanes.length } as CSSProperties}>
        {events.map(({ key, time, lane, tone, children }, index) => {
          const next = events[index + 1];
          const [from, to] = [laneX(lane), laneX(next?.lane ?? lane)];
          return (
            <li key={key}>
              <div aria-hidden="true" className="relative row-span-2">
                {next && (
                  <StretchedLines className="absolute top-3 size-full">
                    <path d={lanes.map((name) => `M${laneX(name)} 0v100`).join('')} className="stroke-line" />
                    <path d={`M${from} 0C${from} 60 ${to} 40 ${to} 100`} className="stroke-accent stroke-2" />
                  </StretchedLines>
                )}
                <i
                  className={`absolute top-1.5 -ml-1.5 size-3 ${markerClasses[tone ?? 'plain']}`}
                  style={{ left: `${from}%` }}
                />
              </div>
              <p className="flex flex-wrap gap-x-3">
                <b className="tabular-nums">{time}</b> <b className={signalText[tone ?? 'accent']}>{lane}</b>
                {tone && (
                  <span data-unsearched className="sr-only">
                    {' '}
                    ({timelineTones[tone]})
                  </span>
                )}
              </p>
              <div className={next ? 'pb-5 text-muted' : 'text-muted'}>{children}</div>
            </li>
          );
        })}
      </ol>
      <p
        aria-hidden="true"
        data-unsearched
        className="mt-6 flex gap-6 border-t border-line pt-4 text-xs text-muted empty:hidden"
      >
        {tones.map((tone) => (
          <span key={tone} className="flex items-center gap-2">
            <i className={`size-3 ${markerClasses[tone]}`} />
            {timelineTones[tone]}
          </span>
        ))}
      </p>
    </Figure>
  );
}
