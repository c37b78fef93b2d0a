import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { DeskContext } from '../app/desk-context';
import { ContentError } from '../content/fault';
import { maxAltLength, maxBytesOf, tooLarge } from '../content/media';
import { httpError, shortText, textOf } from '../desk/inputs';
import { dropUnreadBody } from '../http/unread-body';
import { mediaHeaders } from '../publishing/served';
import { InvalidMedia } from '../render/media/clean';
import { sizedFolder } from '../site/ui/picture-sizes';
import { needs } from '../team/access';
import {
  addFile,
  bytesOf,
  deleteFile,
  describeFile,
  hashAt,
  listItems,
  replaceFile,
  sizedBytes,
} from './media-library';

const upload = z.object({ name: shortText, replaces: shortText.optional() });
const located = z.object({ address: shortText });

/** Before a byte of the body is read. Node holds a body to the length that it declares. */
async function checkLength(request: FastifyRequest, reply: FastifyReply) {
  const { name } = upload.parse(request.query);
  const length = Number(request.headers['content-length']);
  if (length <= maxBytesOf(name)) return;
  dropUnreadBody(request, reply);
  throw Number.isNaN(length)
    ? httpError(411, 'Send the file with its length.')
    : httpError(413, `${name} ${tooLarge(name)}.`);
}

export function mediaRoutes(app: FastifyInstance, { store, site }: DeskContext): void {
  function library() {
    if (!site.installation) throw httpError(409, 'This server shows the files in content/media. Put yours there.');
    return { store, site, installation: site.installation };
  }
  const inWords = (name: string) => (error: Error) => {
    if (error instanceof InvalidMedia) throw httpError(422, `${name} ${error.message}.`);
    throw error instanceof ContentError ? httpError(409, error.message) : error;
  };

  app.get('/api/media', needs('publish'), () => listItems(library()));

  app.register(async (uploads) => {
    uploads.removeAllContentTypeParsers();
    uploads.addContentTypeParser('application/octet-stream', (_request, _body, done) => done(null));
    uploads.post(
      '/api/media/upload',
      { ...needs('publish'), preParsing: checkLength },
      async ({ actor, query, raw }) => {
        const { name, replaces } = upload.parse(query);
        if (!replaces) return addFile(library(), name, raw).catch(inWords(name));
        await replaceFile(library(), actor, replaces, name, raw).catch(inWords(name));
        return (await listItems(library())).find(({ address }) => address === replaces);
      },
    );
  });

  app.post('/api/media/describe', needs('publish'), async ({ body }) => {
    const { address, alt } = located.extend({ alt: textOf(maxAltLength) }).parse(body);
    await describeFile(library(), address, alt.replace(/[\s\p{Cc}]+/gu, ' ').trim());
    return {};
  });

  app.post('/api/media/delete', needs('publish'), async ({ actor, body }) => {
    const { address } = located.parse(body);
    await deleteFile(library(), actor, address).catch(inWords(address));
    return {};
  });

  // As on the public port, but for the whole library, so that a draft can be seen with its pictures.
  app.get('/media/*', needs('publish'), async ({ params, headers }, reply) => {
    const address = `/media/${z.object({ '*': shortText }).parse(params)['*']}`;
    const [, id, width] = new RegExp(`^${sizedFolder}([0-9a-f]{20})-(\\d{1,5})\\.webp$`).exec(address) ?? [];
    if (id) {
      const bytes = await sizedBytes(library(), id, Number(width));
      if (!bytes) return reply.callNotFound();
      return reply.type('image/webp').header('cache-control', 'private, max-age=31536000, immutable').send(bytes);
    }
    const hash = await hashAt(library(), address);
    if (!hash) return reply.callNotFound();
    const etag = `"${hash}"`;
    reply.removeHeader('content-security-policy');
    reply.headers({ ...mediaHeaders(address), etag, 'cache-control': 'private, no-cache' });
    return headers['if-none-match'] === etag ? reply.code(304).send() : reply.send(await bytesOf(library(), hash));
  });
}
