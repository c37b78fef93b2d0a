import { useState } from 'react';
import { Action, rowButton } from '../../desk/ui/action';
import { ConfirmDialog } from '../../desk/ui/dialog';
import { Select } from '../../desk/ui/field';
import { formatNumber } from '../../desk/ui/format';
import { useSession } from '../../desk/ui/session';
import { selectionLimit } from '../limits';
import type { Selected } from '../selected';
import { type BulkAction, bulkActionsFor, runBulkAction } from './bulk-actions';
import { useOwners } from './use-owners';

interface Props {
  leads: Selected[];
  acrossPages: boolean;
  onDone(): void;
}

/** The bulk actions for the selected leads. A button shows how many items it would affect. */
export function SelectionBar({ leads, acrossPages, onDone }: Props) {
  // The action is kept as it was when its dialog opened, so that it does what the dialog says while the list refreshes.
  const [confirming, setConfirming] = useState<BulkAction>();
  const owners = useOwners(leads);
  async function run(...input: Parameters<typeof runBulkAction>) {
    const report = await runBulkAction(...input);
    onDone();
    return report;
  }

  return (
    <section
      aria-label="Selected"
      className="tone-night sticky bottom-3 z-20 mt-4 flex flex-wrap items-center gap-2 rounded-card px-4 py-3 shadow-xl"
    >
      <div className="mr-auto flex items-center justify-between gap-4 max-md:w-full">
        <p role="status" className="font-semibold">
          {formatNumber(leads.length)} selected{acrossPages && ' across pages'}
        </p>
        <button type="button" onClick={onDone} className="link py-1 text-sm">
          Clear
        </button>
      </div>
      {bulkActionsFor(leads).map((action) =>
        // Releasing rows that are on the screen is an everyday step, which asks no question.
        action.name === 'release' && !acrossPages ? (
          <Action key={action.name} run={() => run(action, null)}>
            {action.button}
          </Action>
        ) : (
          <button key={action.name} type="button" onClick={() => setConfirming(action)} className={rowButton}>
            {action.button}
          </button>
        ),
      )}
      {confirming && <Confirm action={confirming} owners={owners} run={run} onClose={() => setConfirming(undefined)} />}
    </section>
  );
}

interface ConfirmProps {
  action: BulkAction;
  owners: Record<string, string>;
  run: typeof runBulkAction;
  onClose(): void;
}

function Confirm({ action, owners, run, onClose }: ConfirmProps) {
  const { me } = useSession();
  const [handled, setHandled] = useState(0);
  const { name, question, text, labels, count } = action;
  return (
    <ConfirmDialog
      title={question}
      labels={labels}
      danger={name === 'discard'}
      run={(form) => run(action, String(form.get('owner') ?? '') || null, setHandled)}
      onClose={onClose}
    >
      {text && <p>{text}</p>}
      {name === 'assign' && (
        <Select label="New owner" name="owner" none="Nobody" options={owners} defaultValue={me.id} />
      )}
      {count > selectionLimit && (
        <p role="status" className="notice mt-4">
          {handled > 0 && `${formatNumber(handled)} of ${formatNumber(count)} so far. `}
          Keep this tab open until it has finished.
        </p>
      )}
    </ConfirmDialog>
  );
}
