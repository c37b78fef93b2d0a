import type { FastifyInstance } from 'fastify';
import type { DeskContext } from '../app/desk-context';
import { mediaHeaders } from '../publishing/cached-files';
import { isKept } from '../publishing/media-files';
import { mediaBytes } from '../publishing/published';
import { pictureId } from '../render/media/sizes';
import { sizedFolder } from '../site/ui/picture-sizes';
import { needs } from '../team/access';
import { libraryOf } from './media-api';
import { hashAt, sizedBytes } from './media-library';

type Route = { Params: { '*': string }; Querystring: { version?: string; width?: string } };

const sizedAddress = new RegExp(`^${sizedFolder}([0-9a-f]{20})-(\\d{1,5})\\.webp$`);

/** Serves every version of every file, unlike the public port, so that a draft can be seen with its pictures. */
export function mediaRoute(app: FastifyInstance, context: DeskContext): void {
  app.get<Route>('/media/*', needs('edit'), async ({ params, query, headers }, reply) => {
    const [editor, address] = [libraryOf(context), `/media/${params['*']}`];
    const version = /^[0-9a-f]{64}$/.exec(`${query.version}`)?.[0];
    const [, id = version && pictureId(version), width = /^\d{1,5}$/.exec(`${query.width}`)?.[0]] =
      sizedAddress.exec(address) ?? [];
    const sized = id && width && (await sizedBytes(editor, id, Number(width)));
    if (sized)
      return reply.type('image/webp').header('cache-control', 'private, max-age=31536000, immutable').send(sized);

    const { store, installation } = editor;
    const hash = version ?? (await hashAt(editor, address));
    if (!hash || !(await isKept(store, installation.build, hash))) return reply.callNotFound();
    const etag = `"${hash}"`;
    reply.removeHeader('content-security-policy');
    reply.headers({ ...mediaHeaders(address), etag, 'cache-control': 'private, no-cache' });
    return headers['if-none-match'] === etag
      ? reply.code(304).send()
      : reply.send(await mediaBytes(store, installation.build, hash));
  });
}
