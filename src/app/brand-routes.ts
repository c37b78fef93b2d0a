import type { FastifyInstance } from 'fastify';
import { paletteCss, paletteOf } from '../content/palette';
import { needs } from '../team/access';
import type { DeskContext } from './desk-context';

/** Serves the published brand to the desk, also before sign-in. */
export function brandRoutes(app: FastifyInstance, { site }: DeskContext): void {
  app.get('/brand.css', needs('anyone'), (_request, reply) =>
    reply.type('text/css; charset=utf-8').send(paletteCss(paletteOf(site.shared().brand.colour))),
  );
  app.get('/favicon.svg', needs('anyone'), async (_request, reply) => {
    const icon = await site.served().fileAt('/favicon.svg')?.read('identity');
    return icon ? reply.type('image/svg+xml').send(icon) : reply.callNotFound();
  });
}
