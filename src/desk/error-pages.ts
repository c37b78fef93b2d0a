import { createHash } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import { fixedColours, standardPalette } from '../content/palette';

const { night, 'night-muted': muted, lilac } = standardPalette;

const style = `html{background:var(--night,${night});color:var(--night-muted,${muted});font:1.125rem/1.6 system-ui,sans-serif}
main{max-width:32rem;margin:22vh auto 0;padding:0 .75rem}
h1{color:${fixedColours.paper};font-size:2.25rem;font-weight:600;letter-spacing:-.03em;line-height:1.1}
a,code{color:var(--lilac,${lilac})}code{font-size:1rem;white-space:nowrap}`;

const styleHash = `'sha256-${createHash('sha256').update(style).digest('base64')}'`;

/**
 * The desk's Content Security Policy. It is stricter than the site's: it allows no inline scripts and no CRM analytics,
 * and inline styles only on the screens that need them.
 */
export const deskPolicy = ({ inlineStyles = false } = {}) =>
  [
    "default-src 'none'",
    "script-src 'self'",
    // Browsers ignore 'unsafe-inline' when the directive also has a hash, so only one of the two is sent.
    `style-src 'self' ${inlineStyles ? "'unsafe-inline'" : styleHash}`,
    "img-src 'self' data:",
    "font-src 'self'",
    "connect-src 'self'",
    "frame-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; ');

const messages = {
  401: ['You are not signed in', '<a href="/sign-in">Sign in to the desk</a>, then open this address again.'],
  403: [
    'The desk is at another address',
    'It answers only at its own address, and only to its own pages. Use the address in your invitation or first link, or ask an admin for it.',
  ],
  503: ['The desk is not built', 'Run <code>npm run build</code> and start the server again.'],
} as const;

/** Renders an error page with its styles inline, so that it displays even if the desk is not built. */
export function errorPage(status: keyof typeof messages): string {
  const [title, text] = messages[status];
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>${title}</title><link rel="icon" href="data:,">${status === 403 ? '' : '<link rel="stylesheet" href="/brand.css">'}<style>${style}</style>
<main><h1>${title}</h1><p>${text}</p></main></html>`;
}

export const htmlType = 'text/html; charset=utf-8';

export const sendErrorPage = (reply: FastifyReply, status: keyof typeof messages) =>
  reply.code(status).type(htmlType).send(errorPage(status));
