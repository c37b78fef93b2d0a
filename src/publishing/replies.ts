import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Reply } from '../forms/reply';
import type { Site } from './site';

/** Scripts ask for JSON or send it. A form posted without JavaScript does neither. */
export function wantsJson({ headers: { accept = '', 'content-type': sent = '' } }: FastifyRequest): boolean {
  return /application\/json/i.test(accept) || (/^application\/json/i.test(sent) && !accept.includes('text/html'));
}

/** Sends a page that is rendered for this request alone. */
export async function sendPage(reply: FastifyReply, site: Site, page: Reply): Promise<FastifyReply> {
  const html = site.render(page);
  return reply
    .type('text/html; charset=utf-8')
    .headers({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' })
    .send(html);
}
