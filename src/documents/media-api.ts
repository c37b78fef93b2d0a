import { z } from 'zod';
import type { DeskContext, RequestContext } from '../app/desk-context';
import { ContentError } from '../content/fault';
import { maxAltLength, maxBytesOf, tooLarge } from '../content/media';
import { shortText, textOf } from '../desk/inputs';
import { get, httpError, post } from '../desk/procedure';
import { InvalidMedia } from '../render/media/invalid-media';
import { editorOf } from './editor';
import { addFile, deleteFile, describeFile, listItems, replaceFile } from './media-library';

const byAddress = z.object({ address: shortText });

/** The editor's previews take a picture's size from the site, so that is refetched too. */
const changes = ['/media', '/editor/site'] as const;

export function libraryOf(context: DeskContext) {
  const editor = editorOf(context);
  if (!editor) throw httpError(409, 'This server shows the files in content/media. Put yours there.');
  return editor;
}

/** Refuses an upload before any of it is read. Node never delivers more of a body than its declared length. */
function checkLength({ request }: RequestContext, name: string): void {
  const length = Number(request.headers['content-length']);
  if (length <= maxBytesOf(name)) return;
  throw Number.isNaN(length)
    ? httpError(411, 'Send the file with its length.')
    : httpError(413, `${name} ${tooLarge(name)}.`);
}

const explainFor = (name: string) => (error: Error) => {
  if (error instanceof InvalidMedia) throw httpError(422, `${name} ${error.message}.`);
  throw error instanceof ContentError ? httpError(409, error.message) : error;
};

export const mediaApi = {
  list: get('/media', 'publish').handler(({ context }) => listItems(libraryOf(context))),

  /** Adds a file to the library or, with `replaces`, puts it at that address. */
  upload: post('/media/upload', 'publish', { changes, streamsBody: true })
    .route({ inputStructure: 'detailed' })
    .input(z.object({ query: z.object({ name: shortText, replaces: shortText.optional() }), body: z.custom<Blob>() }))
    .handler(async ({ context, input }) => {
      const { name, replaces } = input.query;
      const { actor, request } = context;
      checkLength(context, name);
      const library = libraryOf(context);
      if (!replaces) return addFile(library, name, request.raw).catch(explainFor(name));
      await replaceFile(library, actor, replaces, name, request.raw).catch(explainFor(name));
      const item = (await listItems(library)).find(({ address }) => address === replaces);
      if (!item) throw httpError(409, `${name} has just been deleted.`);
      return item;
    }),

  describe: post('/media/describe', 'publish', { changes: ['/media'] })
    .input(byAddress.extend({ alt: textOf(maxAltLength) }))
    .handler(async ({ context, input: { address, alt } }) => {
      await describeFile(libraryOf(context), address, alt.replace(/[\s\p{Cc}]+/gu, ' ').trim());
    }),

  delete: post('/media/delete', 'publish', { changes })
    .input(byAddress)
    .handler(async ({ context, input: { address } }) => {
      await deleteFile(libraryOf(context), context.actor, address).catch(explainFor(address));
    }),
};
