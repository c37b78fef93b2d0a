import { type FormEvent, type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { maxAltLength } from '../../../content/media';
import type { Status } from '../../../content/parts';
import { Action, rowButton, useAction } from '../../../desk/ui/action';
import { api } from '../../../desk/ui/api';
import { formatTime } from '../../../desk/ui/clock';
import { ConfirmDialog, Dialog } from '../../../desk/ui/dialog';
import { useSession } from '../../../desk/ui/session';
import { Chip } from '../../../site/ui/chip';
import type { LibraryItem, MediaUse } from '../../media-library';
import { editPath } from '../site';
import { Thumbnail } from './thumbnail';
import { formatBytes, nameOf, uploadMedia } from './upload';
import { ChooseFiles } from './use-uploads';
import { EarlierVersions, type Undoable } from './versions';

const states: Record<MediaUse['state'], Status> = {
  published: { label: 'Published', signal: 'safe' },
  scheduled: { label: 'Scheduled', signal: 'accent' },
  draft: { label: 'Draft', signal: 'muted' },
};

function AltText({ address, alt }: LibraryItem) {
  const { busy, change } = useAction();
  function save(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const altText = String(new FormData(event.currentTarget).get('alt'));
    change(() => api.media.describe.call({ address, alt: altText }).then(() => 'Alt text saved.'));
  }
  return (
    <form onSubmit={save}>
      <label htmlFor="media-alt" className="field-label">
        Alt text
      </label>
      <textarea
        id="media-alt"
        name="alt"
        rows={3}
        maxLength={maxAltLength}
        defaultValue={alt}
        aria-describedby="media-alt-help"
        className="control"
      />
      <p id="media-alt-help" className="mb-2 text-xs text-muted">
        Filled in when you next choose this picture. Pages that already use it keep their own.
      </p>
      <button type="submit" aria-disabled={busy} className="button button-small">
        Save alt text
      </button>
    </form>
  );
}

function Uses({ uses, isPublic }: LibraryItem) {
  return (
    <section>
      <h3 className="field-label">Where it is used</h3>
      <ul className="grid gap-1.5 text-sm">
        {uses.map(({ file, title, state }) => (
          <li key={file} className="flex items-center justify-between gap-3">
            <Link to={editPath(file)} className="link">
              {title}
            </Link>
            <Chip {...states[state]} />
          </li>
        ))}
      </ul>
      <p className="mt-1.5 text-sm text-muted">
        {uses.length === 0 && 'Nowhere yet. '}
        {isPublic
          ? 'Anyone with its address can open it.'
          : 'It has no public address, because no live page shows it or links to it.'}
      </p>
    </section>
  );
}

interface DetailsProps {
  item: LibraryItem;
  /** The offer to undo the last change to this file. */
  undo: ReactNode;
  onChanged(change: Undoable): void;
  onClose(): void;
}

export function MediaDetails({ item, undo, onChanged, onClose }: DetailsProps) {
  const { address, hash, preview, width, height, bytes, addedAt, uses, deleted } = item;
  const [deleting, setDeleting] = useState(false);
  const [replacement, setReplacement] = useState<File>();
  const mayPublish = useSession().may('publish');
  const name = nameOf(item);
  const isLive = uses.some(({ state }) => state === 'published');
  const facts = [
    width && `${width} × ${height} pixels`,
    bytes && formatBytes(bytes),
    addedAt ? `added ${formatTime(addedAt)}` : !deleted && 'came with the site',
  ];
  async function remove() {
    await api.media.delete.call({ address });
    onChanged({ address, seen: null });
    onClose();
    return `Deleted ${name}.`;
  }
  async function replace(file: File) {
    const { hash: seen } = await uploadMedia(file, address);
    if (seen === hash) return `${name} is that file already.`;
    onChanged({ address, seen });
    return `Replaced ${name}.`;
  }
  return (
    <Dialog size="wide" title={name} text={deleted && 'This file is deleted.'} onClose={onClose}>
      {undo && <div className="sticky top-0 z-10 mb-4">{undo}</div>}
      <div className="grid gap-6 md:grid-cols-[3fr_2fr]">
        <div>
          <Thumbnail address={address} src={preview} className="aspect-4/3 rounded-control border border-line" />
          <p className="mt-2 text-sm text-muted">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <div className="grid content-start gap-6">
          {!deleted && (
            <>
              {preview && <AltText {...item} />}
              <Uses {...item} />
              <div className="flex flex-wrap gap-2 border-t border-line pt-5">
                <a href={encodeURI(address)} download className={rowButton}>
                  Download
                </a>
                <Action run={() => navigator.clipboard.writeText(encodeURI(address)).then(() => `Copied ${address}`)}>
                  Copy address
                </Action>
                {mayPublish && (
                  <ChooseFiles onFiles={([file]) => setReplacement(file)} className={rowButton}>
                    Replace
                  </ChooseFiles>
                )}
                {!mayPublish ? (
                  <p className="w-full text-xs text-muted">A marketer can replace or delete it.</p>
                ) : uses.length === 0 ? (
                  <button type="button" onClick={() => setDeleting(true)} className={`${rowButton} text-error`}>
                    Delete
                  </button>
                ) : (
                  <p className="w-full text-xs text-muted">To delete it, first take it out of the places above.</p>
                )}
              </div>
            </>
          )}
          <EarlierVersions {...item} />
        </div>
      </div>
      {deleting && (
        <ConfirmDialog
          title={`Delete ${name}?`}
          text="It moves to Deleted, from where you can put it back."
          labels={['Keep it', 'Delete', 'Deleting…']}
          danger
          run={remove}
          onClose={() => setDeleting(false)}
        >
          {null}
        </ConfirmDialog>
      )}
      {replacement && (
        <ConfirmDialog
          title={`Replace ${name}?`}
          text={`${replacement.name} takes its address${isLive ? ', and visitors get the new file at once' : ''}. You can put the old file back.`}
          labels={['Cancel', 'Replace', 'Replacing…']}
          run={() => replace(replacement)}
          onClose={() => setReplacement(undefined)}
        >
          {null}
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
