import { type FormEvent, type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { maxAltLength } from '../../content/media';
import { Action, useAction } from '../../desk/ui/action';
import { api, type Inputs, type Outputs } from '../../desk/ui/api';
import { Thumbnail } from '../../documents/screens/media/thumbnail';
import { editPath } from '../../documents/screens/site';

export type Remaining = Outputs['imported']['remaining'];
type Group = Remaining['altText']['groups'][number];
type Kind = Inputs['imported']['settle']['kind'];

export const PostLink = ({ file, title }: { file: string; title: string }) => (
  <Link to={editPath(file)} className="link wrap-anywhere">
    <bdi>{title}</bdi>
  </Link>
);

function Where({ posts, morePosts }: Group) {
  return (
    <p className="mt-1 text-xs text-muted">
      In{' '}
      {posts.map((post, at) => (
        <span key={post.file}>
          {at > 0 && ', '}
          <PostLink {...post} />
        </span>
      ))}
      {morePosts > 0 && ` and ${morePosts} more`}
    </p>
  );
}

const Row = ({ children }: { children: ReactNode }) => (
  <li className="flex flex-wrap items-start gap-x-4 gap-y-2 border-line border-t py-3">{children}</li>
);

/** It saves when the focus leaves, and Enter moves to the next picture, so that a long list needs only the keyboard. */
export function AltTextRow(row: Group) {
  const { group, text, thumbnail } = row;
  const [error, setError] = useState<string>();
  const { busy, change } = useAction(setError);
  function save(alt: string) {
    setError(undefined);
    if (alt.trim()) void change(() => api.imported.settle.call({ kind: 'alt text', group, alt }));
  }
  function moveOn(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const own = event.currentTarget.querySelector('input');
    const next = event.currentTarget.closest('li')?.nextElementSibling?.querySelector('input');
    if (next) next.focus();
    else save(own?.value ?? '');
  }
  return (
    <Row>
      <Thumbnail address={group} src={thumbnail} className="h-28 w-40 flex-none rounded-control border border-line" />
      <form onSubmit={moveOn} className="min-w-48 flex-1">
        <label>
          <span className="field-label wrap-anywhere">Alt text of {group.replace('/media/', '')}</span>
          <input
            className="control"
            maxLength={maxAltLength}
            autoComplete="off"
            enterKeyHint="next"
            readOnly={busy}
            aria-invalid={Boolean(error)}
            onBlur={({ target }) => document.hasFocus() && save(target.value)}
          />
        </label>
        <p role="alert" className="field-error text-xs empty:hidden">
          {error}
        </p>
        {text && <p className="mt-1 text-xs text-muted wrap-anywhere">Its caption: {text}</p>}
        <Where {...row} />
      </form>
    </Row>
  );
}

export function NoteRow({ kind, ...row }: Group & { kind: Kind }) {
  const { group, text, next } = row;
  return (
    <Row>
      <div className="min-w-48 flex-1">
        <p className={`line-clamp-3 text-sm wrap-anywhere ${kind === 'shortcode' ? 'font-mono' : ''}`}>{text}</p>
        {next && <p className="mt-1 line-clamp-2 text-xs wrap-anywhere">Followed by: {next}</p>}
        <Where {...row} />
      </div>
      <div className="flex gap-2">
        {kind === 'shortcode' && (
          <Action run={() => api.imported.settle.call({ kind, group, asText: true })}>Keep as text</Action>
        )}
        <Action run={() => api.imported.settle.call({ kind, group })}>Leave out</Action>
      </div>
    </Row>
  );
}
