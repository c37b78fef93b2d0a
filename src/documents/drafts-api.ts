import { z } from 'zod';
import type { Kind } from '../content/kind';
import { kinds } from '../content/kinds';
import { shortText } from '../desk/inputs';
import { ownValue } from '../leads/wording';
import { documentAt } from '../publishing/queries/names';
import { createDraft, discardDraft, preferDraft, saveDraft } from './drafts';
import { authorIdOf, exclusively } from './editor';
import { byFile, data, documentQueries, draftGet, draftPost, seenDraft } from './editor-procedure';
import { readEditorSite, readPreviewData } from './editor-site';
import { describeVersion, historyOf } from './history';
import { updateLock, wishes } from './locks';
import { makePreviewLink, withdrawPreviewLinks } from './previews';
import { countPreviews } from './queries/previews';
import { originalsFor } from './translations';
import { watchDocument } from './watch';
import { openDocument, readWorkspace } from './workspace';

const tab = shortText.refine(Boolean, 'is missing');

const longestPreviewHours = 30 * 24;

/** Sent with the site, because importing the kinds would add their schemas and parsers to every list's download. */
const kindLabels = Object.fromEntries(
  Object.entries<Kind<unknown>>(kinds).map(([name, { help, one }]) => [name, { help, one }]),
);

/** Reading documents, and every change that visitors do not see. */
export const draftsApi = {
  site: draftGet('site').handler(async ({ context: { editor, viewUrl } }) => ({
    ...(await readEditorSite(editor, viewUrl())),
    kinds: kindLabels,
  })),

  /** What a preview of a page needs besides `site`. It is separate so that the lists and the article editor load less. */
  previewData: draftGet('preview-data').handler(({ context }) => readPreviewData(context.editor)),

  /** The menus, forms and so on in one language. `site` leaves them out, because few pages need them and they are large. */
  language: draftGet('language')
    .input(z.object({ lang: shortText }))
    .handler(({ context, input }) => ownValue(context.site.shared().languages, input.lang)?.documents ?? {}),

  originals: draftGet('originals')
    .input(byFile)
    .handler(async ({ context, input }) => originalsFor(input.file, (await readWorkspace(context.editor)).sources)),

  /** A document's draft, or else its published data. */
  read: draftGet('document')
    .input(byFile)
    .handler(async ({ context, input }) => openDocument(await readWorkspace(context.editor), input.file)),

  watch: draftPost('watch')
    .input(byFile.extend({ id: shortText.optional(), tab, wish: z.enum(wishes), version: shortText.optional() }))
    .handler(({ context: { editor, person }, input }) => watchDocument(editor, person, input)),

  leave: draftPost('leave')
    .input(z.object({ id: shortText, tab }))
    .handler(async ({ context: { editor, person }, input: { id, tab } }) => {
      await exclusively(editor, (trx) => updateLock(trx, { document: id, tab, author: authorIdOf(person) }, 'watch'));
    }),

  create: draftPost('create', ['/editor/site'])
    .input(byFile.extend({ data }))
    .handler(({ context: { editor, person }, input }) => createDraft(editor, person, input.file, input.data)),

  save: draftPost('save', documentQueries)
    .input(
      z.object({
        id: shortText,
        data,
        version: shortText,
        tab,
        typedIn: tab.optional(),
        replace: z.boolean().optional(),
      }),
    )
    .handler(({ context: { editor, person }, input }) => saveDraft(editor, person, input)),

  discard: draftPost('discard', documentQueries)
    .input(seenDraft)
    .handler(({ context: { editor, person }, input }) => discardDraft(editor, person, input.file, input.version)),

  preferDraft: draftPost('prefer-draft', documentQueries)
    .input(byFile)
    .handler(({ context, input }) => preferDraft(context.editor, input.file)),

  history: draftGet('history')
    .input(byFile)
    .handler(({ context, input }) => historyOf(context.editor, input.file)),

  version: draftGet('version')
    .input(byFile.extend({ id: shortText }))
    .handler(({ context, input }) => describeVersion(context.editor, input.file, input.id)),

  previewLinks: draftGet('previews')
    .input(byFile)
    .handler(async ({ context: { store }, input }) => ({
      count: await countPreviews(store.content, await documentAt(store.content, input.file)),
    })),

  addPreviewLink: draftPost('previews', ['/editor/previews'])
    .input(byFile.extend({ hours: z.int().min(1).max(longestPreviewHours) }))
    .handler(async ({ context: { editor, person, viewUrl }, input }) => {
      const { path, expires } = await makePreviewLink(editor, person, input.file, input.hours);
      return { url: viewUrl() + path, expires };
    }),

  withdrawPreviewLinks: draftPost('previews/withdraw', ['/editor/previews'])
    .input(byFile)
    .handler(({ context: { editor, person }, input }) => withdrawPreviewLinks(editor, person, input.file)),
};
