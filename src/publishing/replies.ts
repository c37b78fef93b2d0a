import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Reply } from '../forms/reply';
import { createTimeShare } from '../lib/time-share';
import type { Site } from './site';

/** Scripts ask for JSON or send it. A form posted without JavaScript does neither. */
export function wantsJson({ headers: { accept = '', 'content-type': sent = '' } }: FastifyRequest): boolean {
  return /application\/json/i.test(accept) || (/^application\/json/i.test(sent) && !accept.includes('text/html'));
}

/** Anyone may ask for a form's page without end, so those take turns. They are apart from search, which cannot crowd them out. */
const inTurn = createTimeShare();

/** Sends a page that is rendered for this request alone. */
export async function sendPage(reply: FastifyReply, site: Site, page: Reply): Promise<FastifyReply> {
  const html = reply.request.method === 'POST' ? site.render(page) : await inTurn(() => site.render(page));
  if (html === undefined) return sendBusy(reply);
  return reply
    .type('text/html; charset=utf-8')
    .headers({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' })
    .send(html);
}

const retryAfterSeconds = 3;

const busyPage = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width,initial-scale=1"><meta http-equiv="refresh" content="${retryAfterSeconds}"><title>One moment</title>
<main style="max-width:32rem;margin:22vh auto 0;padding:0 1rem;font:1.125rem/1.6 system-ui,sans-serif"><h1>One moment</h1><p>This page cannot be shown just now. It will try again by itself.</p></main></html>`;

/** Asks the visitor to try again, which a browser does by itself. It needs nothing of the site, and costs nothing. */
export const sendBusy = (reply: FastifyReply) =>
  reply
    .code(503)
    .headers({
      'content-type': 'text/html; charset=utf-8',
      'cache-control': 'no-store',
      'retry-after': retryAfterSeconds,
    })
    .send(busyPage);
