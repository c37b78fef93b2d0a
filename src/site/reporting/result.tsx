import { fill } from '../../lib/placeholders';
import { saveCalendar } from './calendar';
import { DutyList } from './duty-list';
import { type DutyStatus, type Entry, missingFrom } from './schedule';
import type { Wording } from './wording';

interface ResultProps {
  entries: Entry[];
  /** A summary of the answers for the printed page, which leaves out the questions. */
  recap: string[];
  reviewed: string;
  now: number;
  wording: Wording;
}

export function Result({ entries, recap, reviewed, now, wording }: ResultProps) {
  const { words } = wording;
  const withStatus = (status: DutyStatus) => entries.filter((entry) => entry.status === status);
  const binding = withStatus('binding');
  const first = binding.find(({ due }) => due);
  const missing = missingFrom(binding);
  return (
    <div className="card p-5 sm:p-8">
      <h2 className="text-h3">{words.result}</h2>
      <ul className="mt-2 hidden text-sm print:block">
        {recap.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <p role="status" className="mt-2 mb-5 text-base text-muted">
        {first?.due && fill(words.first, { recipient: first.duty.recipient, time: wording.dateTime(first.due) })}{' '}
        {missing.length > 0 && (first ? <b className="text-threat">{wording.maybeEarlier(missing)}</b> : words.noFirst)}
        {entries.length === 0 && words.none}
      </p>
      {binding.length > 0 && <DutyList entries={binding} {...{ now, wording }} />}
      {(['unconfirmed', 'earlier', 'future'] as const)
        .filter((status) => withStatus(status).length > 0)
        .map((status) => (
          <div key={status}>
            <h3 className="eyebrow mt-4 mb-3 break-after-avoid tracking-normal">{words.groups[status]}</h3>
            <DutyList entries={withStatus(status)} {...{ now, wording }} />
          </div>
        ))}
      <p className="border-t border-line pt-5 text-sm text-muted">{`${wording.reviewed(reviewed)} ${words.disclaimer}`}</p>
      <div className="mt-5 flex flex-wrap gap-3 max-sm:*:grow print:hidden">
        {first && (
          <button type="button" onClick={() => saveCalendar(entries, reviewed, wording)} className="button">
            {words.calendar}
          </button>
        )}
        <button type="button" onClick={() => print()} className="button button-outline">
          {words.print}
        </button>
      </div>
    </div>
  );
}
