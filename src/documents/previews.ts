import { randomBytes } from 'node:crypto';
import { type Data, unreadIn } from '../content/data';
import { fill } from '../lib/placeholders';
import { withDates } from '../publishing/article-dates';
import { type Preview, renderPreview } from '../publishing/preview';
import { withMedia } from '../publishing/published';
import { documentAt, pathOf } from '../publishing/queries/names';
import { hashOf } from '../render/file-cache';
import { withChanges } from '../render/snapshot';
import { timestamp } from '../store/schema';
import { recordEdit } from '../team/queries/audit';
import { writtenAddress } from './addresses';
import { type Editor, type Person, placeholdersOf } from './editor';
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

/** Renders the site with only the link's current draft and the drafts that it needs. `start` is the page to open. */
export async function previewFor(editor: Editor, token: string): Promise<(Preview & { start: string }) | undefined> {
  const link = await findPreview(editor.store.content, hashOf(token));
  if (!link) return;
  const workspace = await readWorkspace(editor);
  const { published, live, sources } = workspace;
  const file = await pathOf(editor.store.content, link.document);
  if (!(file in sources)) return;

  const shown = withNeeded(workspace, file).map((each) => [
    each,
    withNewNames(published, each, released(sources[each] ?? {})),
  ]);
  const { edits } = withMoves(published.sources, withDates(Object.fromEntries(shown), live, editor.timeZone));
  const preview = await renderPreview(
    editor.installation,
    { ...published.changes, ...withMedia(edits, published) },
    editor.store,
  );
  // A draft that cannot be read has no address, and must not open the home page as if that were it.
  if (unreadIn(sources[file])) return { ...preview, snapshot: undefined, start: '' };
  const address = file.startsWith('forms/') ? undefined : writtenAddress(file, withChanges(live, edits));
  return { ...preview, start: fill(address ?? '/', placeholdersOf(preview.snapshot?.shared ?? editor.site.shared())) };
}
