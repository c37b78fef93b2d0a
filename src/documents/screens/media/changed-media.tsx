import { useSession } from '../../../desk/ui/session';
import type { ChangedFile } from '../../media-as-then';
import { Thumbnail } from './thumbnail';
import { nameOf } from './upload';

const outcomes: Record<ChangedFile['state'], string> = {
  deleted: 'was deleted since. It comes back to the library.',
  replaced: 'was replaced since. Restoring puts this picture back, and a draft gets a copy of it.',
  shared: 'was replaced since. This picture comes back under another name, so nothing else changes.',
  'replaced-download': 'was replaced since, and keeps its present content.',
  'replaced-lost': 'was replaced since, and the earlier picture is no longer kept. The present one is used.',
  'deleted-lost':
    'is not in the library, and is no longer kept. Open this version as a draft, and choose another file.',
};

/** A writer cannot put a file back, so their draft gets a copy of a picture. */
function outcomeForWriter({ state, thumbnail }: ChangedFile): string {
  if (state === 'replaced') return outcomes.shared;
  if (state !== 'deleted') return outcomes[state];
  return `was deleted since. ${thumbnail ? 'The draft gets a copy of it.' : 'Ask a marketer to put it back.'}`;
}

/** Says what bringing a version back does to each file that has changed since. */
export function ChangedMedia({ media }: { media: ChangedFile[] }) {
  const mayPublish = useSession().may('publish');
  if (media.length === 0) return null;
  return (
    <ul aria-label="Pictures and files" className="mb-4 grid gap-2 text-sm">
      {media.map(({ file, thumbnail, state }) => (
        <li key={file} className="flex items-center gap-3">
          <Thumbnail address={file} src={thumbnail} small />
          <p className="min-w-0">
            <b className="wrap-anywhere">{nameOf({ address: `/${file}` })}</b>{' '}
            {mayPublish ? outcomes[state] : outcomeForWriter({ file, thumbnail, state })}
          </p>
        </li>
      ))}
    </ul>
  );
}
