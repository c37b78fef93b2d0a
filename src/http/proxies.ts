import type { FastifyServerOptions } from 'fastify';
import ipaddr from 'ipaddr.js';
import type { Settings } from '../settings/settings';

export const isLoopback = (host: string) =>
  host.toLowerCase() === 'localhost' || (ipaddr.isValid(host) && ipaddr.process(host).range() === 'loopback');

/**
 * TRUST_PROXY as Fastify takes it, for a listener on `host`. Visitors reach loopback only through a proxy, so there one
 * is believed unasked. Only one: the addresses before the last in X-Forwarded-For are the visitor's own word.
 */
export function trustedProxies(setting: Settings['trustProxy'], host: string): FastifyServerOptions['trustProxy'] {
  const proxies = setting ?? (isLoopback(host) ? 1 : 0);
  return typeof proxies === 'number' ? proxies > 0 && ((_address, hop) => hop < proxies) : proxies;
}
