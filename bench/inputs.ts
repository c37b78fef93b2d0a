import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { finished } from 'node:stream/promises';
import fc from 'fast-check';
import { awkwardPieces } from '../test/support/awkward-text';
import type { Figure } from './figure';
import { deskToken, type Launched, launch } from './launch';

interface TestRequest {
  path?: string;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

/** One part of a request that holds text. `bytes` is how much text to send, and `encode` escapes it for that part. */
interface Input {
  name: string;
  bytes: number;
  send(text: string): TestRequest;
  encode?(piece: string): string;
  onDesk?: boolean;
}

const inJson = (piece: string) => JSON.stringify(piece).slice(1, -1);
const inUrl = (piece: string) => encodeURIComponent(piece.toWellFormed());
/** Leaves & = / ? and % unescaped, so that they keep their meaning in the URL. */
const inQuery = (piece: string) => inUrl(piece).replace(/%(26|3D|2F|3F|25)/g, decodeURIComponent);
const inHeader = (piece: string) => piece.replace(/[^ -~]/g, '~');

let serial = 0;
const person = () => `"form":"contact","consent":true,"name":"A","email":"a${serial++}@example.com","message":"B"`;
const withContentType = (type: string, body: string | Buffer, path = '/api/leads') => ({
  path,
  headers: { 'content-type': type },
  body,
});
const json = (body: string, path?: string) => withContentType('application/json', body, path);
const part = (name: string, rest = '') => `--b\r\nContent-Disposition: form-data; name="${name}"${rest}\r\n\r\n`;
const parts = (body: string) =>
  withContentType('multipart/form-data; boundary=b', `${part('form')}career\r\n${body}\r\n--b--`);
const resume = (name: string, content: string) => parts(part('resume', `; filename="${name}"`) + content);

const field = (name: string, bytes: number): Input => ({
  name: `${name}, ${bytes} bytes`,
  bytes,
  encode: inJson,
  send: (text) => json(`{${person()},"${name}":"${text}"}`),
});
const header = (name: string, start = ''): Input => ({
  name: `${name} header`,
  bytes: 15_000,
  encode: inHeader,
  send: (text) => ({ path: '/forms/contact', headers: { [name]: start + text } }),
});
const address = (start: string, bytes = 15_000, onDesk = false): Input => ({
  name: `${onDesk ? 'desk ' : ''}${start}…`,
  bytes,
  onDesk,
  encode: inQuery,
  send: (text) => ({ path: start + text }),
});

const inputs: Input[] = [
  ...[480, 250_000].map((bytes) => field('email', bytes)),
  ...[4000, 250_000].map((bytes) => field('message', bytes)),
  field('page', 250_000),
  { name: 'JSON body', bytes: 250_000, send: (text) => json(`{"a":${text.startsWith('aaa') ? `"${text}"` : text}}`) },
  {
    name: 'urlencoded body',
    bytes: 250_000,
    encode: inQuery,
    send: (text) => withContentType('application/x-www-form-urlencoded', `form=contact&message=${text}`),
  },
  {
    name: 'a plain form sent back',
    bytes: 250_000,
    encode: inUrl,
    send: (text) => ({
      ...withContentType('', `form=contact&message=${text}`),
      headers: { 'content-type': 'application/x-www-form-urlencoded', accept: 'text/html' },
    }),
  },
  { name: 'multipart field', bytes: 250_000, send: (text) => parts(part('name') + text) },
  { name: 'file name', bytes: 15_000, encode: inHeader, send: (text) => resume(`${text}.pdf`, '%PDF-') },
  { name: 'file', bytes: 1_000_000, send: (text) => resume('a.docx', `PK${text}`) },
  { name: 'page view', bytes: 16_000, encode: inJson, send: (text) => json(`{"path":"/?${text}"}`, '/api/views') },
  ...['/', '/forms/contact?', '/subscriptions/confirm?token='].map((start) => address(start)),
  header('referer', 'http://127.0.0.1/?'),
  header('accept-encoding'),
  header('cookie'),
  ...[500, 15_000].map((bytes) => address('/api/leads?view=leads&text=', bytes, true)),
  address('/api/holdings?email=@', 500, true),
];

const structures = ['[', '{"a":', '[],', 'a=&', 'P', '\r\n--', '\r\n-', '\r\n--b\r\n\r\n'];
const pieces = [...awkwardPieces, ...structures];
/** Each piece alone, then pairs as two long runs, which can make sorting or backtracking quadratic. */
const shapes = [
  ...pieces.map((piece) => [piece]),
  ['\u0301', '\u0316'],
  ['[', ']'],
  ...fc.sample(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(...pieces)), { seed: 1, numRuns: 15 }),
];

function fill({ bytes, encode = (piece) => piece }: Input, shape: string[]): string {
  const runs = shape.map(encode);
  return runs.map((run) => run.repeat(bytes / runs.length / Buffer.byteLength(run))).join('');
}

/** Uses an empty store. With many leads, a valid search would always be slower than one rejected for its length. */
export async function measureInputs(): Promise<Figure[]> {
  const site = await launch('../bin/xdr-site.js', 'serve');
  return worstInputs(site).finally(site.stop);
}

/** For each input of both ports, divides the time of the slowest text by that of plain letters of the same size. */
async function worstInputs(site: Launched): Promise<Figure[]> {
  const agent = new Agent({ keepAlive: true });

  /** Returns the quickest of several tries, because other load on the machine can only add time. */
  async function milliseconds(input: Input, shape: string[], tries: number): Promise<number> {
    const text = fill(input, shape);
    let quickest = Number.POSITIVE_INFINITY;
    for (let count = 0; count < tries; count++) {
      const { path, headers, body } = input.send(text);
      const bytes = body && Buffer.from(body);
      const defaultHeaders = { accept: 'application/json', authorization: `Bearer ${deskToken}` };
      const options = { agent, path, method: body ? 'POST' : 'GET', headers: { ...defaultHeaders, ...headers } };
      const started = performance.now();
      const [response] = await once(request(input.onDesk ? site.deskUrl : site.url, options).end(bytes), 'response');
      await finished(response.resume());
      if (response.statusCode >= 500) throw new Error(`${input.name} failed on ${JSON.stringify(shape)}.`);
      quickest = Math.min(quickest, performance.now() - started);
    }
    return quickest;
  }

  const figures: Figure[] = [];
  for (const input of inputs) {
    const timed = async (candidates: string[][], tries: number) => {
      const times = [];
      for (const shape of candidates) times.push({ shape, ms: await milliseconds(input, shape, tries) });
      return times.sort((a, b) => b.ms - a.ms);
    };
    const slowest = (await timed(shapes, 2)).slice(0, 5).map(({ shape }) => shape);
    const [worst = { shape: [], ms: 0 }] = await timed(slowest, 10);
    const plain = await milliseconds(input, ['a'], 30);
    figures.push({
      name: `${input.name}: worst over plain`,
      value: worst.ms / plain,
      atMost: 10,
      detail: `${worst.ms.toFixed(2)} and ${plain.toFixed(2)} ms, ${worst.shape.map(inUrl).join(' then ')}`,
    });
  }
  agent.destroy();
  return figures;
}
