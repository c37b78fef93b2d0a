import type { Sources } from '../content/content';
import { redirectTable } from '../content/kinds/redirects';
import { kindOf, nameOf } from '../content/read-content';
import type { Published } from '../publishing/published';
import { documentsIn } from '../render/snapshot';
import type { DraftRow } from '../store/content-schema';
import { fileNow } from './lineage';
import { merge } from './merge';
import { linkRewriter, redirectsFile, vendorPlaceholders } from './moves';
import { withSlug } from './slugs';
import { writtenAddress } from './summary';

// A move never rewrites a draft or a schedule, which someone may be typing in. They catch up when they are published.

export type Unpublished = Pick<DraftRow, 'path' | 'body' | 'base'>;

/** Makes a text name each renamed article and job as it is called now, unless something has taken the old address. */
export function withRenames(
  { renames, sources }: Published,
  { path, body }: Omit<Unpublished, 'base'>,
  beside: Sources,
) {
  if (renames.length === 0 || kindOf(path) === 'redirects') return body;
  const documents = { ...documentsIn(sources), ...beside };
  const addressOf = (file: string) => writtenAddress(file, documents) ?? '';
  const taken = new Set(Object.keys(documents).map(addressOf));
  const lastToLeave = new Map(renames.map((rename) => [addressOf(rename.old_path), rename]));
  const moves = [...lastToLeave].flatMap(([from, { old_path, created_at }]) => {
    const file = fileNow(renames, old_path, created_at);
    return taken.has(from) ? [] : { from, to: addressOf(file), old_path, file };
  });
  const named = moves
    .filter(({ file }) => [file, path].every((each) => kindOf(each) === 'articles'))
    .reduce((text, { old_path, file }) => withSlug(text, nameOf(old_path), nameOf(file)), body);
  return linkRewriter(moves, vendorPlaceholders(sources) ?? {})(named);
}

/** Makes a text take the mends that moves have made to its published copy since `base`. */
function menderSince(base: string, live: string, { sources }: Published) {
  const placeholders = vendorPlaceholders(sources) ?? {};
  const made = (redirectTable(sources[redirectsFile] ?? '') ?? []).filter((redirect) => {
    if (!live.includes(redirect.to)) return false;
    const mend = linkRewriter([redirect], placeholders);
    return mend(base) !== base && mend(live) === live;
  });
  return linkRewriter(made, placeholders);
}

/** A draft with all that has been published or moved since it began, or undefined if the two clash. */
export function caughtUp(published: Published, draft: Unpublished, together: Unpublished[] = [draft]) {
  const { path } = draft;
  const beside = Object.fromEntries(together.map((each) => [each.path, each.body]));
  const renamed = (body: string) => withRenames(published, { path, body }, beside);
  const live = published.sources[path];
  if (live === undefined) return renamed(draft.body);
  const [base, body] = [renamed(draft.base ?? ''), renamed(draft.body)];
  if (kindOf(path) === 'redirects') return merge(base, body, live, true);
  const merged = merge(base, body, live);
  if (merged !== undefined) return merged;
  const mend = menderSince(base, live, published);
  return merge(mend(base), mend(body), live);
}

export const clashes = (published: Published, draft?: Unpublished) =>
  draft !== undefined && caughtUp(published, draft) === undefined;
