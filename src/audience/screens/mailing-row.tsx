import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { Status } from '../../content/parts';
import { screens } from '../../desk/screens';
import { Action, rowButton } from '../../desk/ui/action';
import { api, type Inputs, type Outputs, useApi } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { CloseButton, ConfirmDialog, Dialog } from '../../desk/ui/dialog';
import { formatCount, formatNumber } from '../../desk/ui/format';
import { useSession } from '../../desk/ui/session';
import { Loaded } from '../../desk/ui/states';
import { Chip } from '../../site/ui/chip';
import type { CopyState, Mailing } from '../../store/mail-schema';
import type { MailingProgress } from '../queries/progress';
import { durationOf } from './duration';

type Mailings = Pick<Outputs['mailings']['list'], 'perMinute' | 'holdUp'> & { articles?: { slug: string }[] };

interface MailingRowProps {
  mailing: MailingProgress;
  all: Mailings;
  /** More buttons. */
  children?: ReactNode;
}

const statuses: Record<MailingProgress['state'] | 'waiting', Status> = {
  sending: { label: 'Sending', signal: 'accent' },
  waiting: { label: 'Held up', signal: 'threat' },
  paused: { label: 'Paused', signal: 'muted' },
  cancelled: { label: 'Cancelled', signal: 'muted' },
  finished: { label: 'Finished', signal: 'safe' },
};

const copyLabels: Record<CopyState, string> = {
  delivered: 'Sent',
  pending: 'Waiting',
  failed: 'Failed',
  unconfirmed: 'Unconfirmed',
  skipped: 'Cancelled or unsubscribed',
};

const holdUpMessages = {
  account: 'The mail server refuses the account, or its quota is used up. It is tried again by itself.',
  unreachable: 'The mail server is busy or cannot be reached. It is tried again by itself.',
  'lead-mail': 'Mail about leads goes first, and some of it is stuck. An admin can see why under Connections.',
};

function holdUpOf({ article, eventId }: MailingProgress, { articles, perMinute, holdUp }: Mailings) {
  if (!eventId && !articles?.some(({ slug }) => slug === article))
    return 'The article is no longer published, so the rest waits.';
  return perMinute ? holdUp && holdUpMessages[holdUp] : 'No mail is set up.';
}

export function MailingRow({ mailing, all, children }: MailingRowProps) {
  const { article, list, eventId, title, startedAt, state, copies } = mailing;
  const { labels } = useSession();
  const [open, setOpen] = useState<'cancel' | 'problems'>();
  const close = () => setOpen(undefined);
  const total = Object.values(copies).reduce((sum, count) => sum + count);
  const isUnfinished = copies.pending > 0;
  const holdUp = state === 'sending' && holdUpOf(mailing, all);
  const control = (step: Inputs['mailings']['control']['step'], message: string) => () =>
    api.mailings.control.call({ article, list, step }).then(() => message);
  const counts = Object.entries(copyLabels).filter(([each]) => each === 'delivered' || copies[each as CopyState]);

  return (
    <li className="grid gap-3 p-4 md:px-6">
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2">
        <div className="min-w-0 flex-1 basis-72">
          <h3 className="font-semibold text-base">{title}</h3>
          <p className="mt-1 flex flex-wrap items-center gap-x-3 gap-y-1 text-muted text-sm">
            <Chip {...statuses[holdUp ? 'waiting' : state]} />
            <span>
              {eventId ? (
                <Link to={`${screens.events.path}/${eventId}`} className="link">
                  Registrants
                </Link>
              ) : (
                labels.lists[list]
              )}{' '}
              · {formatTime(startedAt)}
              {state === 'sending' &&
                !holdUp &&
                all.perMinute &&
                ` · ${durationOf(copies.pending, all.perMinute)} left`}
            </span>
          </p>
        </div>
        <div className="flex flex-wrap gap-2">
          {children}
          {mailing.hasProblems && (
            <button type="button" onClick={() => setOpen('problems')} className={rowButton}>
              Problems
            </button>
          )}
          {isUnfinished && (
            <>
              <Action run={state === 'paused' ? control('resume', 'Resumed.') : control('pause', 'Paused.')}>
                {state === 'paused' ? 'Resume' : 'Pause'}
              </Action>
              <button type="button" onClick={() => setOpen('cancel')} className={rowButton}>
                Cancel the rest
              </button>
            </>
          )}
        </div>
      </div>
      {isUnfinished && (
        <progress
          aria-label={`Progress of ${title}`}
          max={total}
          value={total - copies.pending}
          className="block h-2 w-full appearance-none overflow-clip rounded-full bg-tint [&::-moz-progress-bar]:bg-brand [&::-webkit-progress-bar]:bg-tint [&::-webkit-progress-value]:bg-brand"
        />
      )}
      <dl className="flex flex-wrap gap-x-6 gap-y-1 text-sm">
        {counts.map(([each, label]) => (
          <div key={each} className="flex gap-1.5">
            <dt className="text-muted">{label}</dt>
            <dd className="font-semibold tabular-nums">{formatNumber(copies[each as CopyState])}</dd>
          </div>
        ))}
      </dl>
      {holdUp && <p className="notice">{holdUp}</p>}
      {open === 'cancel' && (
        <ConfirmDialog
          title="Cancel the rest?"
          labels={['Keep it', 'Cancel the rest', 'Cancelling…']}
          danger
          run={control('cancel', 'Cancelled.')}
          onClose={close}
        >
          <p>
            {formatCount(copies.pending, eventId ? 'registrant' : 'subscriber')} will not get “{title}”. Sending it
            again later reaches only those who have not had it.
          </p>
        </ConfirmDialog>
      )}
      {open === 'problems' && <Problems mailing={{ article, list }} onClose={close} />}
    </li>
  );
}

function Problems({ mailing, onClose }: { mailing: Mailing; onClose(): void }) {
  const result = useApi(api.mailings.problems, mailing);
  return (
    <Dialog
      title="The latest problems"
      text="Waiting copies are retried. Sending it again tries the failed ones. Unconfirmed ones may have arrived, and are left."
      onClose={onClose}
    >
      <Loaded result={result}>
        {(problems) => (
          <ul className="mb-5 grid gap-3 text-sm">
            {problems.map(({ email, state, reason }) => (
              <li key={email}>
                <bdi className="font-semibold">{email}</bdi> · {copyLabels[state]}
                <p className="text-muted">{reason}</p>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <CloseButton>Close</CloseButton>
    </Dialog>
  );
}
