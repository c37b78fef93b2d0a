import { os } from '@orpc/server';
import { z } from 'zod';
import type { RequestContext } from '../app/desk-context';
import { documentPath } from '../content/document-name';
import { limits } from '../content/limits';
import { namingFault } from '../content/read-content';
import { shortText, textOf } from '../desk/inputs';
import { get, type ProcedureMeta, post } from '../desk/procedure';
import { EditorConflict, editorOf, type Person, personOf } from './editor';

export const file = textOf(200)
  .refine((path) => !namingFault(path), 'name it in small letters, digits and hyphens')
  .overwrite(documentPath);
export const data = z.record(z.string(), z.unknown());
export const byFile = z.object({ file });
/** A draft, with the version of it that the person saw. */
export const seenDraft = byFile.extend({ version: shortText });

/** A document takes more room as JSON than as a file. */
const bodyLimit = 2 * limits.fileBytes;

/** The queries that show a document's state, for the `changes` of whatever alters it. */
export const documentQueries = ['/editor/site', '/editor/watch', '/editor/history', '/editor/version'] as const;

/** Publishing can also change the brand's stylesheet, and the company's name and form labels in the session. */
export const publishedQueries = [...documentQueries, '/editor/preview-data', '/session'] as const;

const withEditor = os.$context<RequestContext>().middleware(({ context, next }) => {
  const editor = editorOf(context);
  if (!editor) throw new EditorConflict('This server shows the files in content/, so edit those.');
  const person: Person = personOf(context.actor, context.actor.roles);
  return next({ context: { editor, person } });
});

/** As `get` and `post`, below `/editor`, with `editor` and `person` in the context, for those who publish. */
export const editorGet = (name: string) => get(`/editor/${name}`, 'publish').use(withEditor);
export const editorPost = (name: string, changes?: ProcedureMeta['changes']) =>
  post(`/editor/${name}`, 'publish', { changes, bodyLimit }).use(withEditor);

/** The same, for what a writer may do too. Use them only for what changes nothing that visitors get. */
export const draftGet = (name: string) => get(`/editor/${name}`, 'edit').use(withEditor);
export const draftPost = (name: string, changes?: ProcedureMeta['changes']) =>
  post(`/editor/${name}`, 'edit', { changes, bodyLimit }).use(withEditor);

/** As `editorPost`, for a route that programs may rely on. */
export const publicPost = (path: `/${string}`, summary: string, changes?: ProcedureMeta['changes']) =>
  post(path, 'publish', { summary, changes, bodyLimit }).use(withEditor);
