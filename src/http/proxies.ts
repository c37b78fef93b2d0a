import type { FastifyServerOptions } from 'fastify';
import ipaddr from 'ipaddr.js';
import type { Settings } from '../settings/settings';

export const isLoopback = (host: string) =>
  host.toLowerCase() === 'localhost' || (ipaddr.isValid(host) && ipaddr.process(host).range() === 'loopback');

/**
 * Turns TRUST_PROXY into Fastify's option, for a listener on `host`. Visitors can reach a loopback listener only
 * through a proxy, so by default one proxy is trusted there. Earlier entries of X-Forwarded-For could be forged.
 */
export function trustedProxies(setting: Settings['trustProxy'], host: string): FastifyServerOptions['trustProxy'] {
  const proxies = setting ?? (isLoopback(host) ? 1 : 0);
  return typeof proxies === 'number' ? proxies > 0 && ((_address, hop) => hop < proxies) : proxies;
}
