import { fill } from '../../lib/placeholders';
import { Chip } from '../ui/chip';
import type { Entry } from './schedule';
import { Source } from './source';
import { minute } from './times';
import type { Wording } from './wording';

interface Shown {
  now: number;
  say: Wording;
}

function TimeLeft({ due, now, say }: Shown & { due: number }) {
  const minutes = Math.floor((due - now) / minute);
  if (minutes < 0) return <span className="chip text-error">{say.words.passed}</span>;
  const label = fill(say.words.left, { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  return <Chip label={label} signal="threat" />;
}

function Deadline({ entry: { duty, standing, due, missing }, now, say }: Shown & { entry: Entry }) {
  if (due)
    return (
      <>
        <time dateTime={new Date(due).toISOString()} className="block">
          <b className="block text-h3">{say.clock(due)}</b> {say.day(due)}
        </time>
        <p className="mt-1.5 print:hidden">
          <TimeLeft {...{ due, now, say }} />
        </p>
      </>
    );
  const isBinding = standing === 'binding';
  return (
    <>
      <b className={`block text-h4 ${isBinding ? '' : 'text-muted'}`}>{say.limit(duty)}</b>
      <p className="text-muted">{say.counted(duty)}</p>
      {missing.length > 0 && <p className="mt-1.5 text-xs text-threat">{say.words.needsTime}</p>}
      {standing === 'future' && duty.inForce && (
        <p className="mt-1.5">
          <Chip label={say.inForce(duty.inForce, now)} signal="accent" />
        </p>
      )}
    </>
  );
}

export function DutyList({ entries, now, say }: Shown & { entries: Entry[] }) {
  return (
    <ol>
      {entries.map((entry) => {
        const { duty, standing, start, due, missing } = entry;
        return (
          <li
            key={duty.recipient + duty.who}
            className="grid break-inside-avoid gap-x-6 gap-y-3 border-t border-line py-5 text-sm sm:grid-cols-[12.5rem_1fr]"
          >
            <div>
              <Deadline {...{ entry, now, say }} />
            </div>
            <div className="grid content-start gap-1.5">
              <b className="text-body leading-snug">{duty.recipient}</b>
              {duty.onlyIf && <b className="text-threat">{duty.onlyIf}</b>}
              <p>{duty.what}</p>
              {due && start && (
                <p className="text-muted">{`${say.limit(duty)} ${say.counted(duty)} (${say.moment(start)}).`}</p>
              )}
              {due && missing.length > 0 && <p className="text-threat">{say.maybeEarlier(missing)}</p>}
              {standing === 'earlier' && duty.inForce && <p className="text-muted">{say.inForce(duty.inForce, now)}</p>}
              {duty.note && <p className="text-xs text-muted">{duty.note}</p>}
              <p className="text-xs text-muted">
                <Source duty={duty} say={say} />
              </p>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
