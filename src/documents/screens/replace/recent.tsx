import { useState } from 'react';
import { Link } from 'react-router';
import { rowButton } from '../../../desk/ui/action';
import { api, type Outputs, useApi } from '../../../desk/ui/api';
import { formatTime } from '../../../desk/ui/clock';
import { ConfirmDialog } from '../../../desk/ui/dialog';
import { EmptyState, Loaded } from '../../../desk/ui/states';
import { BlockingFaults } from '../fault-list';
import { editPath } from '../site';
import { countPlaces } from './mentions';

type Replacement = Outputs['replace']['recent'][number];
type Undone = Outputs['replace']['undo'];

const titleOf = ({ found, replacement }: Replacement) =>
  replacement ? `Replaced “${found}” with “${replacement}”` : `Removed “${found}”`;

/** The team's latest replacements, each with Undo. */
export function Recent() {
  const [undoing, setUndoing] = useState<Replacement>();
  const [kept, setKept] = useState<Undone['kept']>([]);
  return (
    <Loaded result={useApi(api.replace.recent, {})}>
      {(rows) =>
        rows.length === 0 ? (
          <EmptyState title="Type the words to find">
            Every place is shown first: in pages, articles, forms, menus, settings, translations and drafts. Nothing
            changes until you publish, and you can undo that here.
          </EmptyState>
        ) : (
          <>
            {kept.length > 0 && (
              <p role="status" className="notice mb-4">
                Some of the replaced words were edited afterwards, and those edits stay. Look through{' '}
                {kept.map(({ file, title }, at) => (
                  <span key={file}>
                    {at > 0 && ', '}
                    <Link to={editPath(file)} className="link">
                      {title}
                    </Link>
                  </span>
                ))}
                .
              </p>
            )}
            <h2 className="mb-2 text-sm">Recent replacements</h2>
            <ul aria-label="Recent replacements" className="rows">
              {rows.map((row) => (
                <li key={row.id} className="flex items-center justify-between gap-4 px-4 py-2.5">
                  <div className="min-w-0">
                    <p className="font-semibold">{titleOf(row)}</p>
                    <p className="text-sm text-muted">
                      {countPlaces(row.places, row.documents)}. {row.by}, {formatTime(row.at)}.{' '}
                      {row.undone && `Undone by ${row.undone.by}, ${formatTime(row.undone.at)}.`}
                    </p>
                  </div>
                  {!row.undone && (
                    <button type="button" onClick={() => setUndoing(row)} className={rowButton}>
                      Undo<span className="sr-only">: {titleOf(row)}</span>
                    </button>
                  )}
                </li>
              ))}
            </ul>
            {undoing && <UndoDialog row={undoing} onKept={setKept} onClose={() => setUndoing(undefined)} />}
          </>
        )
      }
    </Loaded>
  );
}

function UndoDialog({
  row,
  onKept,
  onClose,
}: {
  row: Replacement;
  onKept(kept: Undone['kept']): void;
  onClose(): void;
}) {
  const [faults, setFaults] = useState<Undone['faults']>([]);
  async function run() {
    const { faults, kept } = await api.replace.undo.call({ id: row.id });
    setFaults(faults);
    if (faults.length) return;
    onKept(kept);
    return 'The replacement is undone.';
  }
  return (
    <ConfirmDialog
      title="Undo this replacement?"
      text={`“${row.found}” comes back in ${countPlaces(row.places, row.documents)}, and visitors see it at once. Edits made since then stay.`}
      labels={['Cancel', 'Undo and publish', 'Checking and publishing…']}
      {...{ run, onClose }}
    >
      <BlockingFaults title="Nothing was changed. Fix these first." faults={faults} file="" onShow={onClose} />
    </ConfirmDialog>
  );
}
