import { useState } from 'react';
import { Dialog } from '../../desk/ui/dialog';
import { ConnectionForm } from './connection-form';
import { useDraft } from './use-draft';
import { useSubmit } from './use-submit';
import type { ConnectionView } from './views';

interface Props {
  connection: ConnectionView;
  returnTo: string;
  /** Why the consent screen, from which the person has come back, connected nothing. */
  refusal?: string;
  onSaved(): void;
  onClose(): void;
}

export function ConnectionDialog({ connection, returnTo, refusal, onSaved, onClose }: Props) {
  const { draft, edit, discard } = useDraft(connection);
  const submit = useSubmit(() => edit({ revision: undefined }));
  const [isResumed, setResumed] = useState(Boolean(draft.values));
  const [title] = useState(`${connection.isConnected ? 'Change' : 'Connect'} ${connection.label}`);

  function startAgain() {
    discard();
    setResumed(false);
    submit.setError(undefined);
  }

  return (
    <Dialog title={title} text={connection.summary} busy={submit.busy} onClose={onClose}>
      {refusal ? (
        <p role="alert" className="notice mb-4">
          {refusal}
        </p>
      ) : (
        isResumed && (
          <p className="notice mb-4">
            You began this earlier, and have not saved it.{' '}
            <button type="button" onClick={startAgain} className="link">
              Start again
            </button>
          </p>
        )
      )}
      <ConnectionForm key={String(isResumed)} {...{ connection, draft, edit, submit, returnTo, onSaved }} />
    </Dialog>
  );
}
