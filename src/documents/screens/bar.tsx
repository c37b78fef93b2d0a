import { useId } from 'react';
import { Link } from 'react-router';
import { nameOf } from '../../content/document-name';
import { rowButton } from '../../desk/ui/action';
import { useSession } from '../../desk/ui/session';
import { isReleased } from '../../forms/released';
import { Chip } from '../../site/ui/chip';
import { Icon } from '../../site/ui/icon';
import { listOf } from './lists';
import { useEditorSite } from './site';
import { states } from './states';
import type { Editing } from './use-document';

export type DialogName =
  'publish' | 'preview' | 'history' | 'release' | 'set-aside' | 'discard' | 'unpublish' | 'delete' | 'address';

interface BarProps {
  editing: Editing;
  /** Whether the Source view is showing. */
  source: boolean;
  onSource(shown: boolean): void;
  open(dialog: DialogName): void;
}

function savedText({ draft, status, autosave }: Editing): string {
  if (draft.error) return 'Not saved';
  if (!autosave.isSaved()) return 'Saving…';
  return status.hasDraft && status.version === draft.saved.version ? 'Draft saved' : '';
}

export function Bar({ editing, source, onSource, open }: BarProps) {
  const { file, kind, title, state, hasDraft, isPublished, livePath, mayDiscard, mayRename } = editing.status;
  const { siteUrl } = useEditorSite();
  const mayPublish = useSession().may('publish');
  const menu = useId();
  const list = listOf(kind);
  const isRemoved = state === 'removed';
  const isRequired = file === 'words/en.yaml' || (kind === 'forms' && isReleased(nameOf(file)));
  const { readOnly } = editing;
  const isRemovable = !readOnly && file.includes('/') && !['/', '/404'].includes(livePath ?? '') && !isRequired;
  const itemClass = 'block w-full rounded-control px-3 py-2 text-left hover:bg-tint';
  const menuItem = (text: string, onClick: () => void, className = '') => (
    <button
      type="button"
      popoverTarget={menu}
      popoverTargetAction="hide"
      onClick={onClick}
      className={`${itemClass} ${className}`}
    >
      {text}
    </button>
  );

  return (
    <div className="tone-night flex min-h-13 flex-wrap items-center gap-x-1.5 gap-y-1 px-3 py-2 sm:gap-x-2 max-sm:[&>.button]:px-1.5 max-sm:[&>.button]:text-xs">
      <Link
        to={list.path}
        className="flex items-center gap-1.5 py-1.5 pr-2 text-sm whitespace-nowrap text-muted hover:text-fg"
      >
        <Icon name="arrow" className="size-4 rotate-180" /> {list.title}
      </Link>
      <div className="flex min-w-48 flex-1 items-center gap-x-3 gap-y-1 border-l border-line pl-3 max-sm:basis-3/5 max-sm:flex-wrap">
        <h1 className="truncate text-base max-sm:w-full">
          <bdi>{title}</bdi>
        </h1>
        <span className="flex-none">
          <Chip {...states[state]} />
        </span>
        <p role="status" className="flex-none text-xs text-muted">
          {savedText(editing)}
        </p>
      </div>
      {!isRemoved && (
        <button
          type="button"
          aria-pressed={source}
          onClick={() => onSource(!source)}
          className={`${rowButton} aria-pressed:bg-line!`}
        >
          Source
        </button>
      )}
      <button type="button" onClick={() => open('history')} className={rowButton}>
        History
      </button>
      {!isRemoved && (
        <>
          <button type="button" onClick={() => open('preview')} className={rowButton}>
            Preview link
          </button>
          <button type="button" popoverTarget={menu} className={rowButton}>
            More <Icon name="chevron" className="-mr-1 size-4" />
          </button>
          <div
            id={menu}
            popover="auto"
            className="tone-white inset-auto top-13 right-3 w-56 rounded-card border border-line p-1.5 text-sm shadow-xl"
          >
            <a
              href={siteUrl + ((state !== 'held' && livePath) || '/')}
              target="_blank"
              rel="noreferrer"
              className={itemClass}
            >
              {state !== 'held' && livePath ? 'View on the site' : 'Open the site'}
            </a>
            {!readOnly &&
              mayRename &&
              ['articles', 'jobs'].includes(kind) &&
              menuItem('Change address', () => open('address'))}
            {!readOnly && mayDiscard && hasDraft && isPublished && menuItem('Discard draft', () => open('discard'))}
            {isRemovable && mayPublish && isPublished && menuItem('Unpublish', () => open('unpublish'))}
            {isRemovable &&
              (isPublished ? mayPublish : mayDiscard) &&
              menuItem('Delete', () => open(isPublished ? 'delete' : 'discard'), 'text-error')}
          </div>
          <button
            type="button"
            disabled={readOnly}
            onClick={() => open('publish')}
            className={`button button-small disabled:opacity-50 ${mayPublish ? '' : 'max-sm:grow'}`}
          >
            {mayPublish ? 'Publish' : 'Ask to publish'}
          </button>
        </>
      )}
    </div>
  );
}
