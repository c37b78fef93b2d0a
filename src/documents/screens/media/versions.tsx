import { Action } from '../../../desk/ui/action';
import { api, useApi } from '../../../desk/ui/api';
import { formatTime } from '../../../desk/ui/clock';
import { useSession } from '../../../desk/ui/session';
import { Icon } from '../../../site/ui/icon';
import type { LibraryItem } from '../../media-library';
import { Thumbnail } from './thumbnail';
import { nameOf } from './upload';

/** A replacement or a deletion. `seen` is the hash that it left the file with, which is null after a deletion. */
export interface Undoable {
  address: string;
  seen: string | null;
}

export function UndoNotice({ onDone, ...change }: Undoable & { onDone(): void }) {
  const name = nameOf(change);
  async function undo() {
    await api.media.restore.call(change);
    onDone();
    return `${name} is as it was.`;
  }
  return (
    <div className="notice flex items-center gap-3">
      <p className="min-w-0 flex-1 wrap-anywhere">
        <b>{name}</b> was {change.seen ? 'replaced' : 'deleted'}.
      </p>
      <Action run={undo} busyLabel="Undoing…" className="button button-small">
        Undo
      </Action>
      <button type="button" aria-label="Dismiss" onClick={onDone} className="cursor-pointer p-1.5">
        <Icon name="cross" />
      </button>
    </div>
  );
}

export function EarlierVersions({ address, hash: present, deleted, isPublic }: LibraryItem) {
  const { data: versions = [], error } = useApi(api.media.versions, { address });
  const mayPublish = useSession().may('publish');
  const putBack = (hash: string) =>
    api.media.restore.call({ address, hash, seen: deleted ? null : present }).then(() => 'That version is back.');
  if (versions.length === 0) return error && <p className="field-error">{error}</p>;
  return (
    <section>
      <h3 className="field-label">Earlier versions</h3>
      <ul aria-label="Earlier versions" className="grid gap-3">
        {versions.map(({ hash, ended: { event, by, at }, copy }) => (
          <li key={hash} className="flex items-center gap-3">
            <a href={copy?.url} target="_blank" rel="noreferrer" aria-label={copy && 'Open this version'}>
              <Thumbnail address={address} src={copy?.thumbnail} small />
            </a>
            <p className="min-w-0 flex-1 text-xs text-muted">
              <b className="block text-sm wrap-anywhere text-fg">
                {event} by {by}
              </b>
              {formatTime(at)}
              {!copy && '. This version is no longer kept, so it cannot be put back.'}
            </p>
            {copy && mayPublish && (
              <Action run={() => putBack(hash)} className="button button-outline button-small flex-none">
                Put back
              </Action>
            )}
          </li>
        ))}
      </ul>
      {isPublic && mayPublish && (
        <p className="mt-2 text-xs text-muted">Visitors get a version as soon as it is put back.</p>
      )}
    </section>
  );
}
