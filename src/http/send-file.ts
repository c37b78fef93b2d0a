import { open } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { brotliAt, quickQuality } from '../lib/brotli';

export type Encoding = 'br' | 'gzip' | 'identity';

export interface ServedFile {
  headers: Record<string, string>;
  /** Whether it can be sent in every encoding. */
  compressed?: boolean;
  /** Its bytes, or the path from which to stream them. What is in memory is given at once, which saves a turn. */
  read(encoding: Encoding): Buffer | Promise<Buffer | string>;
}

const accepts = { br: /\bbr\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/, gzip: /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/ };

export const encodingFor = ({ headers }: FastifyRequest) =>
  (['br', 'gzip'] as const).find((encoding) => accepts[encoding].test(headers['accept-encoding'] ?? ''));

export function sendFile(request: FastifyRequest, reply: FastifyReply, file: ServedFile): void {
  const { headers } = file;
  if (reply.statusCode === 200 && headers.etag && request.headers['if-none-match']?.includes(headers.etag))
    return void reply.code(304).headers(headers).send();

  const encoding = file.compressed && encodingFor(request);
  function send(body: unknown) {
    if (encoding) reply.header('content-encoding', encoding);
    reply.headers(headers).send(body);
  }
  async function stream(path: string) {
    const opened = await open(path);
    reply.header('content-length', (await opened.stat()).size);
    send(opened.createReadStream());
  }
  const body = file.read(encoding || 'identity');
  if (body instanceof Promise)
    body.then((found) => (typeof found === 'string' ? stream(found) : send(found))).catch((error) => reply.send(error));
  else send(body);
}

/** Below about one packet, compressing saves no time. */
const minCompressLength = 1400;

/**
 * Compresses a dynamic response. Never use it on a response that holds both a secret and text that an attacker can
 * choose, because the compressed length can leak the secret.
 */
export async function compress(request: FastifyRequest, reply: FastifyReply, text: string): Promise<string | Buffer> {
  const encoding = text.length >= minCompressLength && encodingFor(request);
  if (!encoding) return text;
  reply.header('content-encoding', encoding);
  return encoding === 'br' ? promisify(brotliCompress)(text, brotliAt(quickQuality, text)) : promisify(gzip)(text);
}
