import { randomBytes } from 'node:crypto';
import { type Data, type Sources, unreadIn } from '../content/data';
import { fill } from '../lib/placeholders';
import { vendorPlaceholders, writtenAddress } from '../publishing/addresses';
import { withDates } from '../publishing/article-dates';
import { withMedia } from '../publishing/published';
import { jobFor } from '../publishing/publishing';
import { documentAt, pathOf } from '../publishing/queries/names';
import { hashOf } from '../render/file-cache';
import type { Job } from '../render/job';
import { timestamp } from '../store/schema';
import { recordEdit } from '../team/queries/audit';
import type { Editor, Person } from './editor';
import { withMoves, withNewNames } from './moves';
import { withNeeded } from './needed-drafts';
import { addPreview, countPreviews, deletePreviews, findPreview } from './queries/previews';
import { readWorkspace } from './workspace';

/** No page's address can start with this prefix. */
export const previewRoot = '/_preview';

/** The store keeps only the token's hash, so the link cannot be shown again later. */
export async function makePreviewLink({ store }: Editor, person: Person, file: string, hours: number) {
  const token = randomBytes(24).toString('base64url');
  const expires = timestamp(hours * 60 * 60_000);
  await store.content.transaction().execute(async (trx) => {
    await addPreview(trx, { token_hash: hashOf(token), document: await documentAt(trx, file), expires_at: expires });
    await recordEdit(store, trx, person, 'preview-made', file);
  });
  return { path: `${previewRoot}/${token}`, expires };
}

export const withdrawPreviewLinks = ({ store }: Editor, person: Person, file: string) =>
  store.content.transaction().execute(async (trx) => {
    const document = await documentAt(trx, file);
    if ((await countPreviews(trx, document)) === 0) return;
    await deletePreviews(trx, document);
    await recordEdit(store, trx, person, 'previews-withdrawn', file);
  });

/** Drops an article's `draft` and `publishAt`, which would hide it from its own preview. */
const released = ({ draft, publishAt, ...data }: Data) => data;

/** The renderer's job for the site with only the link's draft and the drafts that it needs. `start` is the page to open. */
export async function previewFor(editor: Editor, token: string): Promise<{ job: Job; start?: string } | undefined> {
  const { store, installation, timeZone } = editor;
  const link = await findPreview(store.content, hashOf(token));
  if (!link) return;
  const [workspace, file] = await Promise.all([readWorkspace(editor), pathOf(store.content, link.document)]);
  const { published, live, sources } = workspace;
  if (!(file in sources)) return;

  const shown = withNeeded(workspace, file).map((each) => [
    each,
    withNewNames(published, each, released(sources[each] ?? {})),
  ]);
  const { edits } = withMoves(published.sources, withDates(Object.fromEntries(shown), live, timeZone));
  const job = jobFor(published.sources, withMedia(edits, published), installation, store);
  // A draft that cannot be read has no address, and must not open the home page as if that were it.
  if (unreadIn(sources[file])) return { job };
  // Only looked into, so there is no need to copy every document.
  const drafted: Sources = Object.assign(Object.create(live), edits);
  const address = file.startsWith('forms/') ? undefined : writtenAddress(file, drafted);
  return { job, start: fill(address ?? '/', vendorPlaceholders(drafted) ?? {}) };
}
