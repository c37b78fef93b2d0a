import { z } from 'zod';
import type { Kind } from '../content/kind';
import { kinds } from '../content/kinds';
import { shortText } from '../desk/inputs';
import { httpError } from '../desk/procedure';
import { ownValue } from '../leads/wording';
import { changesBetween } from './difference';
import { createDraft, discardDraft, preferDraft, saveDraft } from './drafts';
import { authorIdOf } from './editor';
import { byFile, documentQueries, editorGet, editorPost, seenDraft, text } from './editor-procedure';
import { historyOf, versionIn } from './history';
import { currentPathOf } from './lineage';
import { makePreviewLink, withdrawPreviewLinks } from './previews';
import { closeTab, othersEditing } from './queries/drafts';
import { countPreviews } from './queries/previews';
import { originalsFor } from './translations';
import { openDocument, readEditorSite, readPreviewData, readWorkspace } from './workspace';

const tab = shortText.refine(Boolean, 'is missing');

/** An open tab reports every 5 seconds, and counts as closed after four missed reports. */
const presenceMs = 20_000;
const longestPreviewHours = 30 * 24;

/** Sent with the site, because importing the kinds would add their schemas and parsers to every list's download. */
const kindLabels = Object.fromEntries(
  Object.entries<Kind<unknown>>(kinds).map(([name, { help, one }]) => [name, { help, one }]),
);

/** Reading documents, and every change that visitors do not see. */
export const draftsApi = {
  site: editorGet('site').handler(async ({ context: { editor, siteUrl } }) => ({
    ...(await readEditorSite(editor, siteUrl())),
    kinds: kindLabels,
  })),

  /** What a preview of a page needs besides `site`. It is separate so that the lists and the article editor load less. */
  previewData: editorGet('preview-data').handler(({ context }) => readPreviewData(context.editor)),

  /** The menus, forms and so on in one language. `site` leaves them out, because few pages need them and they are large. */
  language: editorGet('language')
    .input(z.object({ lang: shortText }))
    .handler(({ context, input }) => ownValue(context.site.shared().languages, input.lang)?.documents ?? {}),

  open: editorGet('document')
    .input(byFile)
    .handler(async ({ context: { editor, store }, input: { file } }) => {
      const workspace = await readWorkspace(editor);
      const document = openDocument(workspace, await currentPathOf(store.content, workspace.published, file));
      const neverExisted = document.state === 'removed' && (await historyOf(editor, file)).length === 0;
      if (neverExisted) throw httpError(404, 'There is no such document.');
      return document;
    }),

  originals: editorGet('originals')
    .input(byFile)
    .handler(async ({ context, input }) => originalsFor(input.file, (await readWorkspace(context.editor)).texts)),

  /** Reports that a tab has the document open, and gives its state and who else has it open. */
  watch: editorPost('watch')
    .input(byFile.extend({ tab }))
    .handler(async ({ context: { editor, person, store }, input: { file, tab } }) => {
      const workspace = await readWorkspace(editor);
      const path = await currentPathOf(store.content, workspace.published, file);
      const others = await othersEditing(store.content, { tab, path, author: authorIdOf(person) }, presenceMs);
      const { text, ...status } = openDocument(workspace, path);
      return {
        ...status,
        others: others.map((other) => (other === person.id ? 'You' : workspace.nameOfAuthor(other))),
      };
    }),

  leave: editorPost('leave')
    .input(z.object({ tab }))
    .handler(({ context, input }) => closeTab(context.store.content, input.tab)),

  create: editorPost('create', ['/editor/site'])
    .input(byFile.extend({ text }))
    .handler(({ context: { editor, person }, input }) => createDraft(editor, person, input.file, input.text)),

  save: editorPost('save', documentQueries)
    .input(seenDraft.extend({ text, tab, replace: z.boolean().optional() }))
    .handler(({ context: { editor, person }, input }) => saveDraft(editor, person, input)),

  discard: editorPost('discard', documentQueries)
    .input(seenDraft)
    .handler(({ context: { editor, person }, input }) => discardDraft(editor, person, input.file, input.version)),

  preferDraft: editorPost('prefer-draft', documentQueries)
    .input(byFile)
    .handler(({ context, input }) => preferDraft(context.editor, input.file)),

  history: editorGet('history')
    .input(byFile)
    .handler(({ context, input }) => historyOf(context.editor, input.file)),

  version: editorGet('version')
    .input(byFile.extend({ id: shortText }))
    .handler(async ({ context, input: { file, id } }) => {
      const { text, before } = await versionIn(context.editor, file, id);
      return { text, changes: changesBetween(file, before, text) };
    }),

  compare: editorPost('compare')
    .input(byFile.extend({ before: text, after: text }))
    .handler(({ input: { file, before, after } }) => ({ changes: changesBetween(file, before, after) })),

  previewLinks: editorGet('previews')
    .input(byFile)
    .handler(async ({ context, input }) => ({ count: await countPreviews(context.store.content, input.file) })),

  addPreviewLink: editorPost('previews', ['/editor/previews'])
    .input(byFile.extend({ hours: z.int().min(1).max(longestPreviewHours) }))
    .handler(async ({ context: { editor, person, siteUrl }, input }) => {
      const { path, expires } = await makePreviewLink(editor, person, input.file, input.hours);
      return { url: siteUrl() + path, expires };
    }),

  withdrawPreviewLinks: editorPost('previews/withdraw', ['/editor/previews'])
    .input(byFile)
    .handler(({ context: { editor, person }, input }) => withdrawPreviewLinks(editor, person, input.file)),
};
