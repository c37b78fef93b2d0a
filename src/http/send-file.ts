import { open } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';

export interface ServedFile {
  /** The file's name in the cache folder. */
  name: string;
  headers: Record<string, string>;
  /** Text is held in memory. Pictures and downloads, of which there can be many, are read from `path`. */
  bytes?: { identity: Buffer; br?: Buffer; gzip?: Buffer };
  path: string;
}

const accepts = { br: /\bbr\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/, gzip: /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/ };

const encodingFor = ({ headers }: FastifyRequest) =>
  (['br', 'gzip'] as const).find((encoding) => accepts[encoding].test(headers['accept-encoding'] ?? ''));

async function streamFile(reply: FastifyReply, { path, headers }: ServedFile): Promise<void> {
  const file = await open(path);
  const { size } = await file.stat();
  reply.headers(headers).header('content-length', size).send(file.createReadStream());
}

export function sendFile(request: FastifyRequest, reply: FastifyReply, file: ServedFile): void {
  const { bytes, headers } = file;
  if (reply.statusCode === 200 && request.headers['if-none-match']?.includes(headers.etag ?? '')) {
    reply.code(304).headers(headers).send();
  } else if (!bytes) {
    streamFile(reply, file).catch((error) => reply.send(error));
  } else {
    const encoding = bytes.br && encodingFor(request);
    if (encoding) reply.header('content-encoding', encoding);
    reply.headers(headers).send(bytes[encoding || 'identity']);
  }
}

/** Below about one packet, compressing saves no time. */
const minCompressLength = 1400;
const quickBrotli = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

/**
 * Compresses a dynamic response. Never use it on a response that holds both a secret and text that an attacker can
 * choose, because the compressed length can leak the secret.
 */
export async function compress(request: FastifyRequest, reply: FastifyReply, text: string): Promise<string | Buffer> {
  const encoding = text.length >= minCompressLength && encodingFor(request);
  if (!encoding) return text;
  reply.header('content-encoding', encoding);
  return encoding === 'br' ? promisify(brotliCompress)(text, quickBrotli) : promisify(gzip)(text);
}
