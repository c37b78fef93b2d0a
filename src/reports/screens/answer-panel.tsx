import { formatCount, formatNumber } from '../../desk/ui/format';
import { Panel } from '../../desk/ui/screen';
import type { AnswerTimes, OwnerTimes } from '../answer-times';
import { type Column, Figure, FigureTable, formatShare } from './figure-table';

function formatMinutes(minutes: number | null): string | null {
  if (minutes === null) return null;
  if (minutes < 60) return `${minutes || '< 1'} min`;
  const hours = minutes / 60;
  return hours < 48 ? `${Number(hours.toFixed(1))} h` : `${Math.round(hours / 24)} days`;
}

const figures = [
  { label: 'Median', value: (times: AnswerTimes) => formatMinutes(times.medianMinutes), strong: true },
  { label: 'In an hour', value: (times: AnswerTimes) => formatShare(times.withinHour) },
  { label: 'In a day', value: (times: AnswerTimes) => formatShare(times.withinDay) },
];

const columns: Column<OwnerTimes>[] = [
  { label: 'Answered', value: ({ answered }) => answered, wide: true },
  { label: 'Unanswered', value: ({ waiting }) => waiting, wide: true },
  ...figures,
];

export function AnswerPanel({ answers, owners = [] }: { answers: AnswerTimes; owners?: OwnerTimes[] }) {
  const { answered, waiting } = answers;
  return (
    <Panel title="Time to answer">
      {answered + waiting === 0 ? (
        <p className="text-sm text-muted">No sales lead in this period has a known time to answer.</p>
      ) : (
        <div className="grid items-start gap-x-12 gap-y-4 xl:grid-cols-[22rem_1fr]">
          <div>
            <div className="grid max-w-md grid-cols-3 gap-2">
              {figures.map(({ label, value }) => (
                <p key={label}>
                  <Figure label={label} value={value(answers)} />
                </p>
              ))}
            </div>
            <p className="mt-3 text-sm text-muted">
              {formatCount(answered, 'sales lead')} answered
              {waiting > 0 && `, and ${formatNumber(waiting)} not yet`}. Nights and weekends count.
            </p>
          </div>
          {owners.some(({ key }) => key) && (
            <FigureTable
              heading="Owner"
              columns={columns}
              rows={owners}
              nameOf={({ key, name }) => (key ? <bdi>{name}</bdi> : <span className="text-muted">Nobody</span>)}
            />
          )}
        </div>
      )}
    </Panel>
  );
}
