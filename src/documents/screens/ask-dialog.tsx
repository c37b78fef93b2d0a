import { useId } from 'react';
import { api } from '../../desk/ui/api';
import { ConfirmDialog } from '../../desk/ui/dialog';
import { readFormFields } from '../../desk/ui/field';
import { ReviewPanel } from './review-panel';
import { formatList } from './states';
import { type ReviewProps, useReview } from './use-review';

/** What a writer has in place of Publish: the same checks, and then a request to the marketers. */
export function AskDialog({ note, ...props }: ReviewProps & { note?: string }) {
  const { file, title, onShow, onClose } = props;
  const review = useReview(props, ({ needed }) => needed);
  const noteId = useId();
  const needed = review.others.filter((each) => each.needed).map((each) => `“${each.title}”`);

  async function ask(form: FormData) {
    const result = await review.submit((own) => api.requests.ask.call({ ...own, ...readFormFields(form, 'note') }));
    if (result.faults.length) return;
    return `Sent. The marketers ${result.mailed ? 'get a mail, and ' : ''}see it on Today.`;
  }
  return (
    <ConfirmDialog
      title={`Ask to publish “${title}”`}
      text="The marketers are told, and one of them publishes it."
      labels={['Cancel', 'Send request', 'Sending…']}
      confirmDisabled={review.isBlocked}
      run={ask}
      onClose={onClose}
    >
      <ReviewPanel {...{ review, file, onShow }} faultsTitle="Mend this before you ask" />
      {needed.length > 0 && <p className="mt-2 text-sm text-muted">It needs {formatList(needed)} published too.</p>}
      <label htmlFor={noteId} className="field-label mt-5">
        Note (optional)
      </label>
      <textarea
        id={noteId}
        name="note"
        rows={3}
        maxLength={1000}
        defaultValue={note}
        placeholder="When it should go live, or what to look at"
        className="control"
      />
    </ConfirmDialog>
  );
}
