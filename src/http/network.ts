import ipaddr from 'ipaddr.js';

/** The key that a client is rate-limited by: its IPv4 address, or its IPv6 /64, since one subscriber has a whole /64. */
export function networkOf(client: string): string {
  // The value comes from a proxy's header, so it may be any text.
  if (client.length > 100) return client.slice(0, 100);
  // Some proxies add the client's port, as in 192.0.2.1:443 and [2001:db8::1]:443.
  const host = client.replace(/^\[(.*)\].*|(\.\d+):\d+$/, '$1$2');
  if (!ipaddr.isValid(host)) return host;
  const address = ipaddr.process(host);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}
