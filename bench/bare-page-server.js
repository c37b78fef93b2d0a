// The baseline for serving pages: a server that only sends the site's own reply, with its headers, from memory.
import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { buffer } from 'node:stream/consumers';

const [original] = await once(get(process.argv[2], { headers: { 'accept-encoding': 'br' } }), 'response');
const page = await buffer(original);
const { date, connection, 'keep-alive': keepAlive, ...headers } = original.headers;

const server = createServer((_request, response) => response.writeHead(200, headers).end(page));
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
