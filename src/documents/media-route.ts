import type { FastifyInstance } from 'fastify';
import type { DeskContext } from '../app/desk-context';
import { mediaHeaders } from '../publishing/served';
import { sizedFolder } from '../site/ui/picture-sizes';
import { needs } from '../team/access';
import { libraryOf } from './media-api';
import { bytesOf, hashAt, sizedBytes } from './media-library';

/** Serves every file of the library, unlike the public port, so that a draft can be seen with its pictures. */
export function mediaRoute(app: FastifyInstance, context: DeskContext): void {
  app.get<{ Params: { '*': string } }>('/media/*', needs('publish'), async ({ params, headers }, reply) => {
    const address = `/media/${params['*']}`;
    const [, id, width] = new RegExp(`^${sizedFolder}([0-9a-f]{20})-(\\d{1,5})\\.webp$`).exec(address) ?? [];
    if (id) {
      const bytes = await sizedBytes(libraryOf(context), id, Number(width));
      if (!bytes) return reply.callNotFound();
      return reply.type('image/webp').header('cache-control', 'private, max-age=31536000, immutable').send(bytes);
    }
    const hash = await hashAt(libraryOf(context), address);
    if (!hash) return reply.callNotFound();
    const etag = `"${hash}"`;
    reply.removeHeader('content-security-policy');
    reply.headers({ ...mediaHeaders(address), etag, 'cache-control': 'private, no-cache' });
    return headers['if-none-match'] === etag
      ? reply.code(304).send()
      : reply.send(await bytesOf(libraryOf(context), hash));
  });
}
