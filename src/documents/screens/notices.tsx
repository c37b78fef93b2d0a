import type { ReactNode } from 'react';
import { Action, rowButton } from '../../desk/ui/action';
import { api } from '../../desk/ui/api';
import { formatTime, zoneName } from '../../desk/ui/clock';
import type { ValidationResult } from '../plan';
import { useEditorSite } from './site';
import { formatList } from './states';
import type { Editing } from './use-document';

export function Notice({ urgent, actions, children }: { urgent?: boolean; actions?: ReactNode; children: ReactNode }) {
  return (
    <div
      className={`flex flex-wrap items-center gap-x-3 gap-y-1.5 border-b border-line px-4 py-2 text-sm ${urgent ? 'bg-sand' : 'bg-tint'}`}
    >
      <div role={urgent ? 'alert' : 'status'} className="min-w-64 flex-1 whitespace-pre-line">
        {children}
      </div>
      {actions}
    </div>
  );
}

interface NoticesProps {
  editing: Editing;
  open(dialog: 'publish' | 'discard' | 'history' | 'release'): void;
}

/** The banners above the editor: failed saves, other people editing, schedules and conflicts. */
export function Notices({ editing: { draft, status, autosave }, open }: NoticesProps) {
  const { file, others, schedule, clashes, overtaken } = status;
  const { documents } = useEditorSite();
  const colleagues = others.filter((name) => name !== 'You');
  const together = schedule?.together.map(
    (other) => `“${documents.find((each) => each.file === other)?.title ?? other}”`,
  );
  const dialogButton = (dialog: Parameters<typeof open>[0], text: string) => (
    <button type="button" className={rowButton} onClick={() => open(dialog)}>
      {text}
    </button>
  );

  async function publish(result: Promise<ValidationResult>, successMessage: string) {
    const [fault] = (await result).faults;
    if (fault) throw new Error(`Nothing was changed. ${fault.title} ${fault.place}: ${fault.message}`);
    return successMessage;
  }
  const cancel = () => api.publishing.cancelSchedule.call({ file }).then(() => 'It is a draft again.');

  return (
    <>
      {draft.error && (
        <Notice urgent actions={<Action run={autosave.flush}>Try now</Action>}>
          <b>Not saved.</b> {draft.error}{' '}
          {autosave.hasBackup() ? 'This browser keeps your changes, and tries again.' : 'Keep this tab open.'}
        </Notice>
      )}
      {colleagues.length > 0 && (
        <Notice urgent>
          <b>
            {formatList(colleagues)} {colleagues.length > 1 ? 'have' : 'has'} this open too.
          </b>{' '}
          You share one draft. If your changes cross, you choose which stay.
        </Notice>
      )}
      {schedule?.failure && (
        <Notice urgent actions={<Action run={cancel}>Dismiss</Action>}>
          <b>It did not go live on {formatTime(schedule.at)}.</b> {schedule.failure}
        </Notice>
      )}
      {schedule && !schedule.failure && (
        <Notice
          actions={
            <>
              {dialogButton('publish', schedule.outdated ? 'Update schedule' : 'Change time')}
              <Action run={cancel}>Cancel schedule</Action>
            </>
          }
        >
          <b>
            Goes live on {formatTime(schedule.at)} ({zoneName()})
          </b>
          {together?.length ? `, with ${formatList(together)}` : ''}. Scheduled by {schedule.by}.
          {schedule.outdated && ' Changes made since then are not part of it.'}
        </Notice>
      )}
      {clashes && (
        <Notice
          urgent
          actions={
            <>
              {dialogButton('history', 'See what changed')}
              <Action
                run={() =>
                  api.drafts.preferDraft.call({ file }).then(() => 'Publishing this draft will replace that version.')
                }
              >
                Keep this draft
              </Action>
              {status.hasDraft && dialogButton('discard', 'Discard draft')}
            </>
          }
        >
          <b>The same part was changed on the site after this draft began.</b> Choose which stays.
        </Notice>
      )}
      {overtaken && (
        <Notice
          urgent
          actions={
            <>
              {dialogButton('release', 'Compare')}
              <Action
                busyLabel="Working…"
                run={() => publish(api.publishing.keep.call({ file }), 'Your version stays.')}
              >
                Keep ours
              </Action>
              <Action
                busyLabel="Working…"
                run={() =>
                  publish(
                    api.publishing.restore.call({ file, id: 'shipped' }),
                    'The release’s version is on the site now.',
                  )
                }
              >
                Take the release’s
              </Action>
            </>
          }
        >
          <b>A new release changed this too.</b> The site still shows your team’s version.
        </Notice>
      )}
    </>
  );
}
