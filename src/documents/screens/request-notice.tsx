import { Action, rowButton } from '../../desk/ui/action';
import { api } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { useSession } from '../../desk/ui/session';
import { Notice } from './notice';
import { useBackupOwner } from './site';
import type { Editing } from './use-document';

/** Says that a writer has asked to publish this draft or, to that writer, what became of the request. */
export function RequestNotice({ editing: { status }, onReview }: { editing: Editing; onReview(): void }) {
  const { file, request } = status;
  const mayPublish = useSession().may('publish');
  const isOwn = useBackupOwner() === request?.author;
  if (!request || request.state === 'scheduled') return null;
  const { by, at, note, state, outdated, answer } = request;

  if (answer) {
    // Once there is other work on the document, an earlier answer would seem to be about that.
    const isNews = state === 'returned' ? status.hasDraft : state !== 'withdrawn' && !status.hasDraft;
    return (
      isOwn &&
      isNews && (
        <Notice>
          <b>{answer.text}</b> on {formatTime(answer.at)}.
          {state === 'returned' && ' It is still a draft. Ask again when it is ready.'}
        </Notice>
      )
    );
  }
  const close = () => api.requests.close.call({ file }).then(() => 'The request has ended. The draft is kept.');
  return (
    <Notice
      actions={
        <>
          {mayPublish && (
            <button type="button" className={rowButton} onClick={onReview}>
              See what changed
            </button>
          )}
          {(isOwn || mayPublish) && <Action run={close}>{isOwn ? 'Withdraw request' : 'Hand back'}</Action>}
        </>
      }
    >
      <b>
        {isOwn ? 'You' : by} asked to publish this on {formatTime(at)}.
      </b>
      {outdated && ' It has been edited since.'}
      {note && <bdi className="line-clamp-2 wrap-anywhere">{note}</bdi>}
    </Notice>
  );
}
