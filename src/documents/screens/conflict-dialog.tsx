import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { Action } from '../../desk/ui/action';
import { api } from '../../desk/ui/api';
import { Dialog } from '../../desk/ui/dialog';
import type { Saved } from '../drafts';
import { merge } from '../merge';
import { Changes } from './changes';
import type { Editing } from './use-document';

/**
 * Shown when someone else saved first. The user must choose a version, and any text left out is kept in the history.
 */
export function ConflictDialog({ editing, theirs }: { editing: Editing; theirs: NonNullable<Saved['theirs']> }) {
  const { autosave, draft, status } = editing;
  const { file } = status;
  const { text, saved } = draft;
  const merged = useMemo(
    () => merge(saved.text, text, theirs.text, file.endsWith('.csv')),
    [saved, text, theirs, file],
  );
  const { data } = useQuery(
    api.drafts.compare.queryOptions({ input: { file, before: saved.text, after: theirs.text }, gcTime: 0 }),
  );
  return (
    <Dialog
      title={`${theirs.by ?? 'Someone'} changed this while you were editing`}
      text={`${merged ? 'You changed different parts, so both can stay.' : 'You both changed the same part.'} Whatever you leave out is kept in History.`}
      busy
      onClose={() => {}}
    >
      <h3 className="mb-2 text-base">Their changes</h3>
      {data && <Changes changes={data.changes} />}
      <div className="mt-6 flex flex-wrap gap-3">
        {merged && (
          <Action run={() => autosave.replaceWith(merged, theirs)} className="button">
            Keep both
          </Action>
        )}
        <Action run={() => autosave.replaceWith(text, theirs)} className="button button-outline">
          Keep only mine
        </Action>
        <Action run={autosave.acceptTheirs} className="button button-outline">
          Keep only theirs
        </Action>
      </div>
    </Dialog>
  );
}
