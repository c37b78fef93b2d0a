import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { DeskContext } from '../app/desk-context';
import { httpError, shortText } from '../desk/inputs';
import type { Watched } from './contract';
import { changesBetween } from './difference';
import { createDraft, discardDraft, preferDraft, saveDraft } from './drafts';
import { authorIdOf } from './editor';
import { editorRoutes, file, seen, text } from './editor-procedure';
import { historyOf, versionIn } from './history';
import { presentFile } from './lineage';
import { makePreviewLink, withdrawPreviewLinks } from './previews';
import { closeTab, othersEditing } from './queries/drafts';
import { countPreviews } from './queries/previews';
import { originalsFor } from './translations';
import { openDocument, readEditorSite, readWorkspace } from './workspace';

const tab = shortText.refine(Boolean, 'is missing');

/** An open tab reports every 5 seconds, and counts as closed after four missed reports. */
const presenceMs = 20_000;

/** Reading documents, and all that changes nothing for visitors. */
export function documentRoutes(app: FastifyInstance, context: DeskContext): void {
  const { get, post } = editorRoutes(app, context);
  const { store, siteUrl } = context;

  get('site', {}, (editor) => readEditorSite(editor, siteUrl()));

  get('document', { file }, async (editor, { file }) => {
    const workspace = await readWorkspace(editor);
    const document = openDocument(workspace, await presentFile(store.content, workspace.published, file));
    const neverWas = document.state === 'removed' && (await historyOf(editor, file)).length === 0;
    if (neverWas) throw httpError(404, 'There is no such document.');
    return document;
  });

  get('originals', { file }, async (editor, { file }) => originalsFor(file, (await readWorkspace(editor)).texts));

  post('watch', { file, tab }, async (editor, { file, tab }, person): Promise<Watched> => {
    const author = authorIdOf(person);
    const workspace = await readWorkspace(editor);
    const path = await presentFile(store.content, workspace.published, file);
    const others = await othersEditing(store.content, { tab, path, author }, presenceMs);
    const { text, ...status } = openDocument(workspace, path);
    return { ...status, others: others.map((other) => (other === person.id ? 'You' : workspace.nameOfAuthor(other))) };
  });
  post('leave', { tab }, (_editor, { tab }) => closeTab(store.content, tab));

  post('create', { file, text }, (editor, { file, text }, person) => createDraft(editor, person, file, text));
  post('save', { ...seen, text, tab, replace: z.boolean().optional() }, (editor, save, person) =>
    saveDraft(editor, person, save),
  );
  post('discard', seen, (editor, { file, version }, person) => discardDraft(editor, person, file, version));
  post('prefer-draft', { file }, (editor, { file }) => preferDraft(editor, file));

  get('history', { file }, (editor, { file }) => historyOf(editor, file));
  get('version', { file, id: shortText }, async (editor, { file, id }) => {
    const { text, before } = await versionIn(editor, file, id);
    return { text, changes: changesBetween(file, before, text) };
  });
  post('compare', { file, before: text, after: text }, async (_editor, { file, before, after }) => ({
    changes: changesBetween(file, before, after),
  }));

  get('previews', { file }, async (_editor, { file }) => ({ count: await countPreviews(store.content, file) }));
  post(
    'previews',
    {
      file,
      hours: z
        .int()
        .min(1)
        .max(30 * 24),
    },
    async (editor, { file, hours }, person) => {
      const { path, expires } = await makePreviewLink(editor, person, file, hours);
      return { url: siteUrl() + path, expires };
    },
  );
  post('previews/withdraw', { file }, (editor, { file }, person) => withdrawPreviewLinks(editor, person, file));
}
