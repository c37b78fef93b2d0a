import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import type { LookupFunction } from 'node:net';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';

/**
 * Decides whether a host may be connected to, and throws a `PrivateAddressError` if not. Give the result to the socket
 * as its `lookup`, so that the name cannot resolve to another address between the check and the connection.
 */
export type HostRule = (hostname: string) => Promise<LookupFunction | undefined>;

export type Resolver = (hostname: string) => Promise<LookupAddress[]>;

export class PrivateAddressError extends Error {
  constructor(hostname: string) {
    super(
      `${hostname} leads to this server or a private network. Whoever runs the server can allow that, with ALLOW_PRIVATE_CONNECTIONS=true.`,
    );
  }
}

export const anyHost: HostRule = async () => undefined;

const systemResolver: Resolver = (hostname) => lookup(hostname, { all: true });
const interfaceAddresses = () =>
  Object.values(networkInterfaces()).flatMap((list = []) => list.map((each) => each.address));

/** Allows only hosts whose every address is on the public internet and is not one of this machine's own. */
export function publicHostsOnly(resolve = systemResolver, ownAddresses = interfaceAddresses): HostRule {
  return async (hostname) => {
    const host = hostname.replace(/^\[(.*)\]$/, '$1');
    if (/(^|\.)localhost\.?$/i.test(host)) throw new PrivateAddressError(hostname);
    const addresses = ipaddr.isValid(host) ? [literal(host)] : await resolve(host);
    const own = ownAddresses().map((address) => literal(address).address);
    const [first] = addresses;
    if (!first || addresses.some(({ address }) => !isPublic(address) || own.includes(literal(address).address)))
      throw new PrivateAddressError(hostname);
    return (_hostname, { all }, done) => (all ? done(null, addresses) : done(null, first.address, first.family));
  };
}

function literal(text: string): LookupAddress {
  const address = ipaddr.process(text);
  return { address: address.toString(), family: address.kind() === 'ipv4' ? 4 : 6 };
}

const globalIpv6 = ipaddr.parseCIDR('2000::/3');
/** Azure's platform services answer here, from inside the machine's own host. */
const azureHost = '168.63.129.16';

function isPublic(text: string): boolean {
  const address = ipaddr.process(text);
  if (address.kind() === 'ipv4') return address.range() === 'unicast' && address.toString() !== azureHost;
  // On a network with only IPv6, every IPv4 host is reached at an address that ends in its own.
  if (address.range() === 'rfc6052') return isPublic(address.toByteArray().slice(-4).join('.'));
  return address.range() === 'unicast' && address.match(globalIpv6);
}
