import { z } from 'zod';
import type { DeskContext, RequestContext } from '../app/desk-context';
import { ContentError } from '../content/fault';
import { isMediaAddress, maxAltLength, maxBytesOf, tooLarge } from '../content/media';
import { shortText, textOf } from '../desk/inputs';
import { get, httpError, post } from '../desk/procedure';
import { InvalidMedia } from '../render/media/invalid-media';
import { editorOf, personOf } from './editor';
import { addFile, describeFile, listDeleted, listItems } from './media-library';
import { deleteFile, earlierContents, replaceFile, restoreFile } from './media-versions';
import { onlyMarketers } from './writers';

const byAddress = z.object({ address: shortText.refine(isMediaAddress, 'must begin with /media/') });

/** The editor's previews take a picture's size from the site, so that is refetched too. */
const changes = ['/media', '/media/deleted', '/media/versions', '/editor/site', '/editor/version'] as const;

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
  list: get('/media', 'edit').handler(({ context }) => listItems(libraryOf(context))),

  deleted: get('/media/deleted', 'edit').handler(({ context }) => listDeleted(libraryOf(context))),

  versions: get('/media/versions', 'edit')
    .input(byAddress)
    .handler(({ context, input }) => earlierContents(libraryOf(context), input.address.slice(1))),

  /** Adds a file to the library or, with `replaces`, puts it at that address. */
  upload: post('/media/upload', 'edit', { changes, streamsBody: true })
    .route({ inputStructure: 'detailed' })
    .input(z.object({ query: z.object({ name: shortText, replaces: shortText.optional() }), body: z.custom<Blob>() }))
    .handler(async ({ context, input }) => {
      const { name, replaces } = input.query;
      const { actor, request } = context;
      const person = personOf(actor, actor.roles);
      if (replaces && !person.mayPublish) throw onlyMarketers('replace a file');
      checkLength(context, name);
      const library = libraryOf(context);
      if (!replaces) return addFile(library, person, name, request.raw).catch(explainFor(name));
      await replaceFile(library, actor, replaces, name, request.raw).catch(explainFor(name));
      const item = (await listItems(library)).find(({ address }) => address === replaces);
      if (!item) throw httpError(409, `${name} has just been deleted.`);
      return item;
    }),

  /** The library's alt text is only copied into a field when a picture is chosen, so no live page changes. */
  describe: post('/media/describe', 'edit', { changes: ['/media'] })
    .input(byAddress.extend({ alt: textOf(maxAltLength) }))
    .handler(async ({ context, input: { address, alt } }) => {
      await describeFile(libraryOf(context), address, alt.replace(/[\s\p{Cc}]+/gu, ' ').trim());
    }),

  delete: post('/media/delete', 'publish', { changes })
    .input(byAddress)
    .handler(async ({ context, input: { address } }) => {
      await deleteFile(libraryOf(context), context.actor, address).catch(explainFor(address));
    }),

  /** Puts back the content `hash` or, without it, undoes the change to `seen`. `seen` is null for a deleted file. */
  restore: post('/media/restore', 'publish', { changes })
    .input(byAddress.extend({ seen: shortText.nullable(), hash: shortText.optional() }))
    .handler(async ({ context, input: { address, seen, hash } }) => {
      const file = address.slice(1);
      await restoreFile(libraryOf(context), context.actor, file, seen ?? undefined, hash).catch(explainFor(address));
    }),
};
