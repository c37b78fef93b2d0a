import { createHash } from 'node:crypto';
import type { Hosts } from './tag-hosts';

/**
 * Builds a Content-Security-Policy that allows a page's inline scripts, by hash, and the hosts of its tracking tags
 * and videos. Responses that show a visitor's input call it with no arguments, for the strictest policy.
 */
export function contentSecurityPolicy(inlineScripts: string[] = [], tags: Hosts[] = []): string {
  const hashes = inlineScripts.map((text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`);
  function allow(kind: keyof Hosts, ...own: string[]) {
    const sources = new Set([...own, ...tags.flatMap((hosts) => hosts[kind] ?? [])]);
    return sources.size ? [`${kind}-src ${[...sources].join(' ')}`] : [];
  }
  return [
    "default-src 'none'",
    ...allow('script', "'self'", ...hashes),
    ...allow('style', "'self'", "'unsafe-inline'"),
    ...allow('img', "'self'", 'data:'),
    ...allow('font', "'self'"),
    ...allow('connect', "'self'"),
    ...allow('frame'),
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}
