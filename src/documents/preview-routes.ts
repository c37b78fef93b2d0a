import { readFile } from 'node:fs/promises';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Context } from '../app/context';
import { decodeAddress, splitAddress } from '../content/addresses';
import { playerHosts } from '../content/video';
import { headersFor } from '../publishing/cached-files';
import { cachedFile } from '../render/file-cache';
import { siteFolder } from '../render/snapshot';
import { editorOf } from './editor';
import { previewFor, previewRoot } from './previews';

const privateHeaders = {
  'cache-control': 'no-store',
  'x-robots-tag': 'noindex, nofollow',
  'referrer-policy': 'no-referrer',
};

const playersIn = (policy: string) => Object.values(playerHosts).filter((host) => policy.includes(host));

/** A preview may run the site's own scripts, but can ask only for addresses below `own`, so it sends no lead or view. */
const policyFor = (own: string, page: string) =>
  `default-src 'none'; frame-src ${playersIn(page).join(' ') || "'none'"}; script-src ${["'self'", ...(page.match(/'sha256-[^']+'/g) ?? [])].join(' ')}; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self'; connect-src ${own}; form-action ${own}; base-uri 'none'; frame-ancestors 'none'`;

const ribbon = `<aside aria-label="Preview" style="position:sticky;bottom:0;z-index:60;padding:.5rem 1rem;background:#ffe8c7;color:#17101f;font-size:.875rem;text-align:center"><b>Preview of a draft.</b> Only people with this link see it, and its forms send nothing.</aside>`;

const notices = {
  403: ['Forms send nothing in a preview', 'Go back to read the rest of the draft.'],
  404: [
    'This preview has ended',
    'The link has expired or was withdrawn, or its draft is now published. Ask for a new one.',
  ],
  409: [
    'This draft cannot be shown just now',
    'It has a fault, which Publish in the editor names. The link works again once that is mended.',
  ],
};

function sendNotice(reply: FastifyReply, status: keyof typeof notices) {
  const [title, text] = notices[status];
  const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${title}</title>
<main style="max-width:32rem;margin:22vh auto 0;padding:0 1rem;font:1.125rem/1.6 system-ui,sans-serif"><h1 style="line-height:1.15">${title}</h1><p>${text}</p></main></html>`;
  return reply.code(status).type('text/html; charset=utf-8').send(page);
}

/** Keeps a page's links, pictures and searches inside the preview. */
function within(root: string, html: string): string {
  const inside = (address: string) => (/^\/(\/|assets\/|api\/)/.test(address) ? address : root + address);
  return html
    .replace(/(\s(?:href|src|action)=")(\/[^"]*)/g, (_, name, address) => name + inside(address))
    .replace(/\s(?:image)?srcset="[^"]*/gi, (candidates) => candidates.replace(/\/[^\s,]*/g, inside));
}

/** Serves the preview of a draft to anyone who has its secret link. */
export function previewRoutes(app: FastifyInstance, context: Context): void {
  async function servePreview(request: FastifyRequest<{ Params: { token: string } }>, reply: FastifyReply) {
    reply.headers(privateHeaders);
    const editor = editorOf(context);
    const preview = editor && (await previewFor(editor, request.params.token));
    if (!editor || !preview) return sendNotice(reply, 404);
    const { job, start } = preview;
    const { renderer, dataDir } = editor.installation;
    if (!start) return sendNotice(reply, 409);

    const root = `${previewRoot}/${request.params.token}`;
    const rest = request.url.slice(root.length);
    const path = decodeAddress(splitAddress(rest).path);
    if (path.startsWith('/forms/')) return sendNotice(reply, 403);
    const { file, text } = await renderer.preview(job, path ? rest : start);
    if (!file && (!path || path === start)) return sendNotice(reply, 409);
    // Redirects, share images and the page for a wrong address are left to the live site.
    if (!file || file.onDemand) return reply.redirect(rest.replace(/^[/\\]*/, '/'), 302);
    if (!path) return reply.redirect(root + start, 302);

    const policy = file.policy && policyFor(`${request.host}${root}/`, file.policy);
    reply.headers({ ...headersFor(path, { ...file, policy }), ...privateHeaders });
    if (file.policy) return within(root, `${text}`).replace('</body>', `${ribbon}</body>`);
    return text ?? readFile(cachedFile(siteFolder(dataDir), file.name));
  }
  app.get(`${previewRoot}/:token`, servePreview);
  app.get(`${previewRoot}/:token/*`, servePreview);
}
