import { Action, rowButton } from '../../desk/ui/action';
import { api } from '../../desk/ui/api';
import { formatTime, zoneName } from '../../desk/ui/clock';
import { useSession } from '../../desk/ui/session';
import type { ValidationResult } from '../plan';
import { EventNotice } from './event-notice';
import { LockNotice } from './lock-notice';
import { Notice } from './notice';
import { RequestNotice } from './request-notice';
import { useEditorSite } from './site';
import { formatList } from './states';
import type { Editing } from './use-document';

interface NoticesProps {
  editing: Editing;
  open(dialog: 'publish' | 'discard' | 'history' | 'release' | 'set-aside'): void;
}

/** The banners above the editor: failed saves, other people editing, schedules and conflicts. */
export function Notices({ editing, open }: NoticesProps) {
  const { draft, status, autosave, readOnly } = editing;
  const { file, schedule, isOutdated, overtaken, mayDiscard } = status;
  const { documents } = useEditorSite();
  const mayPublish = useSession().may('publish');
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
          {draft.isKept ? 'This browser keeps your changes, and tries again.' : 'Keep this tab open.'}
        </Notice>
      )}
      <LockNotice editing={editing} />
      {draft.wasSetAside && (
        <Notice
          urgent
          actions={
            <>
              {dialogButton('set-aside', 'See them')}
              <Action run={async () => autosave.dismissSetAside()}>Hide</Action>
            </>
          }
        >
          <b>Your last changes are in History.</b> Someone else had taken over before they reached the server.
        </Notice>
      )}
      {mayPublish && file.startsWith('forms/') && Boolean(draft.data.event) && (
        <EventNotice file={file} data={draft.data} />
      )}
      <RequestNotice editing={editing} onReview={() => open('publish')} />
      {schedule?.failure && (
        <Notice urgent actions={mayPublish && <Action run={cancel}>Dismiss</Action>}>
          <b>It did not go live on {formatTime(schedule.at)}.</b> {schedule.failure}
        </Notice>
      )}
      {schedule && !schedule.failure && (
        <Notice
          actions={
            mayPublish && (
              <>
                {dialogButton('publish', schedule.outdated ? 'Update schedule' : 'Change time')}
                <Action run={cancel}>Cancel schedule</Action>
              </>
            )
          }
        >
          <b>
            Goes live on {formatTime(schedule.at)} ({zoneName()})
          </b>
          {together?.length ? `, with ${formatList(together)}` : ''}. Scheduled by {schedule.by}.
          {schedule.outdated && ' Changes made since then are not part of it.'}
        </Notice>
      )}
      {isOutdated && !readOnly && (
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
              {mayDiscard && dialogButton('discard', 'Discard draft')}
            </>
          }
        >
          <b>This was changed on the site after this draft began.</b> Choose which stays.
        </Notice>
      )}
      {overtaken && mayPublish && !readOnly && (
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
