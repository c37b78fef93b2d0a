import { useEffect, useMemo, useRef, useState } from 'react';
import { Dialog } from '../../../desk/ui/dialog';
import { Field } from '../../../desk/ui/field';
import { isPaused, pauseActions } from '../../../desk/ui/pause';
import type { Block } from '../../../site/block';
import { useEditorSite } from '../site';
import { sampleHtml, useSiteView } from './block-html';
import { Thumbnail } from './thumbnail';

/** The thumbnail of a block that renders nothing until its data has been entered elsewhere. */
const nothing = '<p style="font-size:3rem;text-align:center;color:var(--color-muted)">Nothing to show yet</p>';

interface GalleryProps {
  title: string;
  text?: string;
  entries: Block[];
  /** Whether the entries are drawings, whose thumbnails are narrower and need padding. */
  drawings?: boolean;
  onChoose(entry: Block): void;
  onClose(): void;
}

/** Blocks or drawings, each shown with its sample. */
export function Gallery({ entries, drawings, onChoose, onClose, title, text }: GalleryProps) {
  const { placeholders } = useEditorSite();
  const view = useSiteView('/');
  const [query, setQuery] = useState('');
  const [showsAll, setShowsAll] = useState(false);
  const search = useRef<HTMLInputElement>(null);
  useEffect(() => search.current?.focus(), []);
  const samples = useMemo(
    () => entries.map((entry) => ({ entry, html: sampleHtml(entry, view, placeholders) || nothing })),
    [entries, view, placeholders],
  );
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const isFirstView = !showsAll && words.length === 0;
  const found = samples.filter(({ entry: { label, help, type, onePurpose } }) =>
    isFirstView ? !onePurpose : words.every((word) => `${label} ${help} ${type}`.toLowerCase().includes(word)),
  );

  return (
    <Dialog size="tall" title={title} onClose={onClose}>
      <p className="-mt-3 mb-3 text-sm text-muted">{text}</p>
      <div className="flex items-end gap-3">
        <Field
          label="Search"
          ref={search}
          type="search"
          className="w-72"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <p role="status" className="mr-auto pb-2 text-sm text-muted">
          {found.length ? `${found.length} of ${entries.length}` : 'None has those words. Try fewer.'}
        </p>
      </div>
      <ul className="mt-5 grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
        {found.map(({ entry, html }) => (
          <li key={entry.type} className="card relative overflow-clip hover:border-accent has-focus-visible:outline-2">
            <Thumbnail html={html} width={drawings ? 860 : 1080} padded={drawings} />
            <div className="border-t border-line p-3">
              <button
                type="button"
                className="text-left font-semibold outline-none after:absolute after:inset-0"
                aria-describedby={`about-${entry.type}`}
                onClick={({ detail }) => {
                  // Ignore the second click of a double click that opened the gallery.
                  if (detail > 1 && isPaused()) return;
                  pauseActions();
                  onClose();
                  onChoose(entry);
                }}
              >
                {entry.label}
              </button>
              <p id={`about-${entry.type}`} className="text-xs text-muted">
                {entry.help}
              </p>
            </div>
          </li>
        ))}
      </ul>
      {words.length === 0 && (
        <button
          type="button"
          className="button button-outline button-small mt-5"
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? 'Show fewer' : `Show ${entries.length - found.length} more, each made for one purpose`}
        </button>
      )}
    </Dialog>
  );
}
