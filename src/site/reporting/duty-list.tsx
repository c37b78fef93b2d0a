import { fill } from '../../lib/placeholders';
import { Chip } from '../ui/chip';
import type { Entry } from './schedule';
import { Source } from './source';
import { minute } from './times';
import type { Wording } from './wording';

interface DisplayProps {
  now: number;
  wording: Wording;
}

function TimeLeft({ due, now, wording }: DisplayProps & { due: number }) {
  const minutes = Math.floor((due - now) / minute);
  if (minutes < 0) return <span className="chip text-error">{wording.words.passed}</span>;
  const label = fill(wording.words.left, { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  return <Chip label={label} signal="threat" />;
}

function Deadline({ entry: { duty, status, due, missing }, now, wording }: DisplayProps & { entry: Entry }) {
  if (due)
    return (
      <>
        <time dateTime={new Date(due).toISOString()} className="block">
          <b className="block text-h3">{wording.clock(due)}</b> {wording.day(due)}
        </time>
        <p className="mt-1.5 print:hidden">
          <TimeLeft {...{ due, now, wording }} />
        </p>
      </>
    );
  const isBinding = status === 'binding';
  return (
    <>
      <b className={`block text-h4 ${isBinding ? '' : 'text-muted'}`}>{wording.limit(duty)}</b>
      <p className="text-muted">{wording.counted(duty)}</p>
      {missing.length > 0 && <p className="mt-1.5 text-xs text-threat">{wording.words.needsTime}</p>}
      {status === 'future' && duty.inForce && (
        <p className="mt-1.5">
          <Chip label={wording.inForce(duty.inForce, now)} signal="accent" />
        </p>
      )}
    </>
  );
}

export function DutyList({ entries, now, wording }: DisplayProps & { entries: Entry[] }) {
  return (
    <ol>
      {entries.map((entry) => {
        const { duty, status, start, due, missing } = entry;
        return (
          <li
            key={duty.recipient + duty.who}
            className="grid break-inside-avoid gap-x-6 gap-y-3 border-t border-line py-5 text-sm sm:grid-cols-[12.5rem_1fr]"
          >
            <div>
              <Deadline {...{ entry, now, wording }} />
            </div>
            <div className="grid content-start gap-1.5">
              <b className="text-body leading-snug">{duty.recipient}</b>
              {duty.onlyIf && <b className="text-threat">{duty.onlyIf}</b>}
              <p>{duty.what}</p>
              {due && start && (
                <p className="text-muted">{`${wording.limit(duty)} ${wording.counted(duty)} (${wording.dateTime(start)}).`}</p>
              )}
              {due && missing.length > 0 && <p className="text-threat">{wording.maybeEarlier(missing)}</p>}
              {status === 'earlier' && duty.inForce && (
                <p className="text-muted">{wording.inForce(duty.inForce, now)}</p>
              )}
              {duty.note && <p className="text-xs text-muted">{duty.note}</p>}
              <p className="text-xs text-muted">
                <Source duty={duty} wording={wording} />
              </p>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
