import { readFileSync } from 'node:fs';
import autocannon from 'autocannon';

// Asks for an address over 256 connections, in a process of its own so that it does not delay the timed requests. Each
// `*` in the address becomes another word, so that no cache helps, and some of the words are misspelt.

const [url, address, seconds] = process.argv.slice(2);
const words = readFileSync('content/articles/ai-xdr-solution-guide.mdx', 'utf8').match(/\b[a-z]{4,}\b/g);
let count = 0;
const word = () => words[(++count * 7919 + (count >> 9)) % words.length] + (count % 9 ? '' : 'x');

const { statusCodeStats, errors } = await autocannon({
  url,
  connections: 256,
  duration: Number(seconds),
  headers: { 'accept-encoding': 'br' },
  requests: [{ setupRequest: (request) => ({ ...request, path: address.replaceAll('*', word) }) }],
});
const replies = Object.entries(statusCodeStats).map(([status, { count }]) => `${count} × ${status}`);
console.log([...replies, ...(errors ? [`${errors} errors`] : [])].join(', '));
