import { useState } from 'react';
import { api } from '../../desk/ui/api';
import { ConfirmDialog } from '../../desk/ui/dialog';
import { formatCount } from '../../desk/ui/format';
import { forgetDraft } from './use-draft';
import type { ConnectionView, StateView } from './views';

interface Props {
  connection: ConnectionView;
  state?: StateView;
  onRemoved(name: string): void;
  onClose(): void;
}

export function RemoveDialog({ connection, state, onRemoved, onClose }: Props) {
  // The connection as it was when the person asked, so that a colleague's later change is not removed unseen.
  const [{ name, label, revision }] = useState(connection);
  const waiting = state?.pending ?? 0;

  async function remove() {
    await api.connections.remove.call({ id: name, revision });
    forgetDraft(name);
    onRemoved(name);
    return `${label} is removed.`;
  }

  return (
    <ConfirmDialog
      title={`Remove ${label}?`}
      text={connection.summary}
      labels={['Keep it', 'Remove it', 'Removing...']}
      danger
      run={remove}
      onClose={onClose}
    >
      <ul className="grid list-disc gap-2 pl-5">
        <li>
          New leads are still stored in the desk. Nothing more is sent through {label}, and what it already has stays
          there.
        </li>
        <li>
          {waiting > 0
            ? `${formatCount(waiting, 'lead is', 'leads are')} waiting for it, and will be sent if you connect it again.`
            : 'No lead is waiting for it.'}
        </li>
        <li>Its settings and secrets are deleted here.</li>
      </ul>
    </ConfirmDialog>
  );
}
