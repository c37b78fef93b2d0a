import { useState } from 'react';
import { api, useApi } from '../../../desk/ui/api';
import { formatTime } from '../../../desk/ui/clock';
import { Field, Select } from '../../../desk/ui/field';
import { formatCount } from '../../../desk/ui/format';
import { EmptyState, Loaded } from '../../../desk/ui/states';
import type { LibraryItem } from '../../media-library';
import { Thumbnail } from './thumbnail';
import { fileLimits, formatBytes, nameOf, pictureLimits } from './upload';
import { ChooseFiles, UploadProgress, type Uploads, useDropAndPaste } from './use-uploads';

const views = {
  pictures: { label: 'Pictures', includes: ({ thumbnail }: LibraryItem) => thumbnail },
  downloads: { label: 'Downloads', includes: ({ thumbnail }: LibraryItem) => !thumbnail },
  undescribed: { label: 'Without alt text', includes: ({ thumbnail, alt }: LibraryItem) => thumbnail && !alt },
  unused: { label: 'Not used', includes: ({ uses }: LibraryItem) => uses.length === 0 },
  deleted: { label: 'Deleted', includes: ({ deleted }: LibraryItem) => deleted },
};
type View = keyof typeof views;
const viewLabels = Object.fromEntries(Object.entries(views).map(([name, { label }]) => [name, label]));

const normalise = (text: string) => text.normalize().toLowerCase().replace(/[-_]/g, ' ');

function matches(item: LibraryItem, search: string): boolean {
  const text = normalise([item.address, item.alt, ...item.uses.map(({ title }) => title)].join(' '));
  return normalise(search)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

const pageSize = 120;

function Tile({ item, onOpen }: { item: LibraryItem; onOpen(): void }) {
  const { address, thumbnail, width, height, bytes, uses, deleted } = item;
  const usage = uses.length ? `Used in ${formatCount(uses.length, 'place')}` : 'Not used';
  return (
    <button
      type="button"
      onClick={onOpen}
      className="card block size-full cursor-pointer overflow-clip text-left text-xs text-muted hover:border-accent"
    >
      <Thumbnail address={address} src={thumbnail} className="aspect-4/3 border-b border-line" />
      <span className="block px-3 py-2.5">
        <b className="block truncate text-sm text-fg">{nameOf(item)}</b>{' '}
        <span className="block">
          {width && `${width} × ${height} · `}
          {bytes ? formatBytes(bytes) : 'No longer kept'}
        </span>{' '}
        <span className="block">{deleted ? `Deleted ${formatTime(deleted.at)}` : usage}</span>
      </span>
    </button>
  );
}

interface BrowserProps {
  /** Offers pictures only. */
  pictures?: boolean;
  uploads: Uploads;
  onOpen(item: LibraryItem): void;
}

/** The media library with its search and upload controls. The Media screen and the picker both use it. */
export function MediaBrowser({ pictures, uploads, onOpen }: BrowserProps) {
  const [search, setSearch] = useState('');
  const [view, setView] = useState(pictures ? 'pictures' : '');
  const [limit, setLimit] = useState(pageSize);
  function showAll() {
    setSearch('');
    if (!pictures) setView('');
  }
  function add(files: File[]) {
    showAll();
    uploads.add(files);
  }
  const isDragging = useDropAndPaste(add);
  const result = useApi(view === 'deleted' ? api.media.deleted : api.media.list, {});
  const inView = (item: LibraryItem) => !view || views[view as View].includes(item);

  return (
    <>
      <div
        className={`flex flex-wrap items-center gap-x-5 gap-y-3 rounded-card border-2 border-dashed p-4 ${isDragging ? 'border-accent bg-tint' : 'border-line'}`}
      >
        <ChooseFiles onFiles={add} pictures={pictures} multiple>
          Upload
        </ChooseFiles>
        <p className="min-w-48 flex-1 text-sm">
          <b>
            {isDragging
              ? 'Let go to add them'
              : `Or drop ${pictures ? 'pictures' : 'files'} here, or paste a screenshot`}
          </b>
          <span className="block text-xs text-muted">
            {pictureLimits} {!pictures && fileLimits}
          </span>
        </p>
      </div>
      <UploadProgress {...uploads} />
      <div className="my-4 flex flex-wrap gap-3">
        <Field
          label="Search the library"
          type="search"
          placeholder="Name, alt text or page"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          className="min-w-48 flex-1"
        />
        {!pictures && (
          <Select
            label="Show"
            none="Everything"
            options={viewLabels}
            value={view}
            onChange={({ target }) => setView(target.value)}
          />
        )}
      </div>
      <Loaded result={result.loading ? { loading: true } : result}>
        {(items) => {
          const found = items.filter((item) => inView(item) && matches(item, search));
          if (view === 'deleted' && items.length === 0)
            return <EmptyState title="No deleted files">A file that is deleted can be put back from here.</EmptyState>;
          if (!items.some(({ thumbnail }) => thumbnail || !pictures))
            return (
              <EmptyState title={pictures ? 'No pictures yet' : 'The library is empty'}>
                Add screenshots, photos and logos at full size. Each is turned upright, cleared of its location and made
                small for phones. Visitors can see a file only once a published page uses it.
              </EmptyState>
            );
          return (
            <>
              <p role="status" className="mb-2 text-sm font-semibold">
                {found.length ? formatCount(found.length, pictures ? 'picture' : 'file') : 'Nothing matches. '}
                {found.length === 0 && (
                  <button type="button" onClick={showAll} className="link">
                    Show everything
                  </button>
                )}
              </p>
              <ul aria-label="Library" className="grid grid-cols-[repeat(auto-fill,minmax(10.5rem,1fr))] gap-3">
                {found.slice(0, limit).map((item) => (
                  <li key={item.address}>
                    <Tile item={item} onOpen={() => onOpen(item)} />
                  </li>
                ))}
              </ul>
              {found.length > limit && (
                <button
                  type="button"
                  onClick={() => setLimit(limit + pageSize)}
                  className="button button-outline button-small mt-4"
                >
                  Show more
                </button>
              )}
            </>
          );
        }}
      </Loaded>
    </>
  );
}
