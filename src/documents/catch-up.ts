import type { Sources } from '../content/content';
import { nameOf } from '../content/document-name';
import { redirectTable } from '../content/kinds/redirects';
import { kindOf } from '../content/read-content';
import type { Published } from '../publishing/published';
import { documentsIn } from '../render/snapshot';
import type { DraftRow } from '../store/content-schema';
import { fileNow } from './lineage';
import { merge } from './merge';
import { linkRewriter, redirectsFile, vendorPlaceholders } from './moves';
import { withSlug } from './slugs';
import { writtenAddress } from './summary';

// A draft or a scheduled text. Moving a document never rewrites these, because someone may be editing them. They are
// brought up to date when they are published.

export type Unpublished = Pick<DraftRow, 'path' | 'body' | 'base'>;

/** Updates a text's references to renamed articles and jobs, unless another document now has the old address. */
export function withRenames(
  { renames, sources }: Published,
  { path, body }: Omit<Unpublished, 'base'>,
  pendingSources: Sources,
) {
  if (renames.length === 0 || kindOf(path) === 'redirects') return body;
  const documents = { ...documentsIn(sources), ...pendingSources };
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

/** Returns a function that applies the link fixes that moves have made to the published text since `base`. */
function linkFixerSince(base: string, live: string, { sources }: Published) {
  const placeholders = vendorPlaceholders(sources) ?? {};
  const applied = (redirectTable(sources[redirectsFile] ?? '') ?? []).filter((redirect) => {
    if (!live.includes(redirect.to)) return false;
    const fixLinks = linkRewriter([redirect], placeholders);
    return fixLinks(base) !== base && fixLinks(live) === live;
  });
  return linkRewriter(applied, placeholders);
}

/** Merges into a draft everything published or moved since it was started. Returns undefined on a conflict. */
export function caughtUp(published: Published, draft: Unpublished, together: Unpublished[] = [draft]) {
  const { path } = draft;
  const pendingSources = Object.fromEntries(together.map((each) => [each.path, each.body]));
  const renamed = (body: string) => withRenames(published, { path, body }, pendingSources);
  const live = published.sources[path];
  if (live === undefined) return renamed(draft.body);
  const [base, body] = [renamed(draft.base ?? ''), renamed(draft.body)];
  if (kindOf(path) === 'redirects') return merge(base, body, live, true);
  const merged = merge(base, body, live);
  if (merged !== undefined) return merged;
  const fixLinks = linkFixerSince(base, live, published);
  return merge(fixLinks(base), fixLinks(body), live);
}

export const clashes = (published: Published, draft?: Unpublished) =>
  draft !== undefined && caughtUp(published, draft) === undefined;
