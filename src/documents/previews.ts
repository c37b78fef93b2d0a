import { randomBytes } from 'node:crypto';
import { fill } from '../lib/placeholders';
import { type Preview, renderPreview } from '../publishing/preview';
import { withMedia } from '../publishing/published';
import { hashOf } from '../render/file-cache';
import { withChanges } from '../render/snapshot';
import { timestamp } from '../store/schema';
import { recordEdit } from '../team/queries/audit';
import { caughtUp } from './catch-up';
import { type Editor, type Person, placeholdersOf } from './editor';
import { withMoves } from './moves';
import { withNeeded } from './needed-drafts';
import { addPreview, countPreviews, deletePreviews, findPreview } from './queries/previews';
import { fieldsText, writtenAddress } from './summary';
import { readWorkspace } from './workspace';

/** No page's address can start with this prefix. */
export const previewRoot = '/_preview';

/** The store keeps only the token's hash, so the link cannot be shown again later. */
export async function makePreviewLink({ store }: Editor, person: Person, file: string, hours: number) {
  const token = randomBytes(24).toString('base64url');
  const expires = timestamp(hours * 60 * 60_000);
  await store.content.transaction().execute(async (trx) => {
    await addPreview(trx, { token_hash: hashOf(token), path: file, expires_at: expires });
    await recordEdit(store, trx, person, 'preview-made', file);
  });
  return { path: `${previewRoot}/${token}`, expires };
}

export const withdrawPreviewLinks = ({ store }: Editor, person: Person, file: string) =>
  store.content.transaction().execute(async (trx) => {
    if ((await countPreviews(trx, file)) === 0) return;
    await deletePreviews(trx, file);
    await recordEdit(store, trx, person, 'previews-withdrawn', file);
  });

/** Drops an article's `draft` and `publishAt`, which would hide it from its own preview. */
const released = (file: string, text: string) =>
  file.startsWith('articles/')
    ? text.replace(fieldsText(text), (fields) => fields.replace(/^(draft|publishAt):.*$/gm, ''))
    : text;

/** Renders the site with only the link's current draft and the drafts that it needs. `start` is the page to open. */
export async function previewFor(editor: Editor, token: string): Promise<(Preview & { start: string }) | undefined> {
  const link = await findPreview(editor.store.content, hashOf(token));
  if (!link) return;
  const workspace = await readWorkspace(editor);
  const { published, live, drafts, texts } = workspace;
  if (!(link.path in texts)) return;

  const files = withNeeded(workspace, link.path);
  const together = files.flatMap((file) => drafts.get(file) ?? []);
  const shown = files.map((file) => {
    const draft = drafts.get(file);
    return [file, released(file, (draft && caughtUp(published, draft, together)) ?? texts[file] ?? '')];
  });
  const { edits } = withMoves(published.sources, Object.fromEntries(shown));
  const preview = await renderPreview(
    editor.installation,
    { ...published.changes, ...withMedia(edits, published) },
    editor.store,
  );
  const address = link.path.startsWith('forms/') ? undefined : writtenAddress(link.path, withChanges(live, edits));
  return { ...preview, start: fill(address ?? '/', placeholdersOf(preview.snapshot?.shared ?? editor.site.shared())) };
}
