import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import { text } from 'node:stream/consumers';

/** Makes a function that asks a proxy on loopback for any address, and trusts only the authority `ca`. */
export const proxyClient = ({ plainPort, tlsPort, ca }) =>
  async function ask(address: string, { headers = {}, body = undefined, from = '127.0.0.1' } = {}) {
    const { protocol, host, pathname, search } = new URL(address);
    const [client, port] = protocol === 'https:' ? [https, tlsPort] : [http, plainPort];
    const sent = client.request({
      host: '127.0.0.1',
      port,
      localAddress: from,
      agent: false,
      servername: host,
      ca,
      path: pathname + search,
      method: body ? 'POST' : 'GET',
      headers: { host, ...headers },
    });
    const [response] = await once(sent.end(body), 'response');
    return { status: response.statusCode, headers: response.headers, text: await text(response) };
  };
