import { Action, rowButton } from '../../desk/ui/action';
import { api, type Outputs, urlOf, useApi } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { formatCount } from '../../desk/ui/format';
import { Screen } from '../../desk/ui/screen';
import { EmptyState, Loaded } from '../../desk/ui/states';
import { sizeText } from '../../lib/wording';
import { Chip } from '../../site/ui/chip';
import { Card, Facts } from './card';
import { OffSite } from './off-site';

type Status = Outputs['backups']['status'];
type Automatic = NonNullable<Status['automatic']>;
type Run = Automatic['recent'][number];

export default function BackupsPage() {
  const result = useApi(api.backups.status, {}, 2000);
  return (
    <Screen title="Backups" text="Leads, resumes, pages, pictures and people, saved every day.">
      <Loaded result={result}>
        {({ problems, automatic }) => (
          <div className="grid max-w-4xl grid-cols-1 gap-4">
            {problems.map(({ kind, title, text }) => (
              <p key={kind} className="notice wrap-anywhere">
                <b>{title}.</b> {text}
              </p>
            ))}
            {automatic ? (
              <>
                <OnServer {...automatic} isFailing={problems.some(({ kind }) => ['failed', 'missed'].includes(kind))} />
                <OffSite {...automatic} isFailing={problems.some(({ kind }) => kind === 'off-site')} />
                {automatic.recent.length > 0 && <Recent {...automatic} />}
              </>
            ) : (
              <EmptyState title="Automatic backups are off">
                Whoever runs the server has set <code>BACKUP_DIR</code> to <code>off</code>. Ask them how it is backed
                up.
              </EmptyState>
            )}
          </div>
        )}
      </Loaded>
    </Screen>
  );
}

const contentsOf = ({ bytes, leads }: Run) =>
  sizeText(bytes) + (leads === null ? '' : `, ${formatCount(leads, 'submission')}`);

function OnServer({ good, isRunning, isFailing, nextAt, keepDays, folder }: Automatic & { isFailing: boolean }) {
  const status = isRunning ? 'running' : isFailing ? 'failing' : good ? 'working' : 'none';
  const start = async () =>
    (await api.backups.start.call({})).isStarted ? 'The backup has started.' : 'A backup is being made already.';
  const controls = (
    <>
      <Action run={start}>Back up now</Action>
      {good && (
        <a href={urlOf(api.backups.download as never)} download className={rowButton}>
          Download<span className="sr-only"> the last good backup</span>
        </a>
      )}
    </>
  );
  return (
    <Card title="On the server" status={status} controls={controls}>
      <Facts
        facts={{
          'Last good backup': good ? formatTime(good.at) : 'None yet',
          Next: isRunning
            ? 'Under way'
            : Date.parse(nextAt) > Date.now() + 60_000
              ? formatTime(nextAt)
              : 'In a few minutes',
          'Each is kept for': formatCount(keepDays, 'day'),
        }}
      />
      <p className="mt-4 text-sm text-muted">
        Each is opened and checked, and kept in <code className="wrap-anywhere">{folder}</code>. A download is not
        encrypted and never expires, so guard it as you would the leads. Your connections’ secrets open only with the
        server’s own key, which is in no backup: have whoever runs it keep a copy.
      </p>
    </Card>
  );
}

const runStatuses = {
  running: { label: 'Under way', signal: 'accent' },
  good: { label: 'Checked', signal: 'safe' },
  failed: { label: 'Failed', signal: 'threat' },
} as const;

function Recent({ recent }: Automatic) {
  return (
    <section className="mt-3">
      <h2 className="mb-2 text-body">Recent backups</h2>
      <ul aria-label="Recent backups" className="rows">
        {recent.map((run) => (
          <li key={run.at} className="flex items-start justify-between gap-4 px-4 py-2.5 text-sm">
            <div className="grid min-w-0 gap-x-6 md:grid-cols-[11rem_1fr]">
              <b className="font-semibold">{formatTime(run.at)}</b>
              <span className="text-muted wrap-anywhere">
                {run.state === 'good' ? `${contentsOf(run)}${run.isCopied ? ', copied off-site' : ''}` : run.error}
              </span>
            </div>
            <Chip {...runStatuses[run.state]} />
          </li>
        ))}
      </ul>
    </section>
  );
}
