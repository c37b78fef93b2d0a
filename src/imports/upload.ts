import { createWriteStream } from 'node:fs';
import { statfs } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unescape as decode } from 'node:querystring';
import { type Readable, Transform } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Busboy, type BusboyHeaders } from '@fastify/busboy';
import pLimit from 'p-limit';
import { httpError } from '../desk/procedure';
import { describeFullDisk } from '../lib/full-disk';
import type { Given, UploadedFile } from './given';
import { importLimits, megabyte, tooManyFiles, uploadTooLarge } from './limits';

/** What must stay free for leads. */
const spareBytes = 256 * megabyte;
const silenceMs = 2 * 60_000;

/** What the uploads that are under way have announced. */
let promisedBytes = 0;

/** Refuses an upload for which there is no room. The store then takes a copy of its pictures, and their smaller sizes. */
export async function checkRoom(dataDir: string, bytes: number): Promise<void> {
  if (bytes > importLimits.uploadBytes) throw httpError(413, uploadTooLarge);
  for (const [folder, copies] of [
    [tmpdir(), 1],
    [dataDir, 2],
  ] as const) {
    const { bavail, bsize } = await statfs(folder);
    const missing = Math.ceil((copies * (bytes + promisedBytes) + spareBytes - bavail * bsize) / megabyte);
    if (missing > 0)
      throw httpError(
        409,
        `The server needs ${missing} MB more room in ${folder} for this, so that leads keep theirs.`,
      );
  }
}

/** A path with a folder in it is part of a folder that the browser has sent file by file. */
function givenOf(files: UploadedFile[]): Given | undefined {
  const [first] = files;
  if (!first) return;
  const [name = '', below] = first.path.split('/');
  if (below === undefined && files.length === 1) return { at: first.at, name };
  if (!files.every(({ path }) => path.startsWith(`${name}/`))) throw httpError(400, 'Send one file or one folder.');
  return { name, files: files.map((file) => ({ ...file, path: file.path.slice(name.length + 1) })) };
}

/** Streams the parts `source` and `extra` to `folder`. Files are stored by number, and never under a name that was sent. */
async function readParts(request: IncomingMessage, folder: string) {
  const files = { source: [] as UploadedFile[], extra: [] as UploadedFile[] };
  const inTurn = pLimit(1);
  const limits = { fields: 1, fieldSize: 16_384 };
  const parser = Busboy({ headers: request.headers as BusboyHeaders, preservePath: true, limits });
  let options = '{}';
  let current: Readable | undefined;
  let [previous, newest]: Promise<void>[] = [];
  // The parser waits only for a large file, so small ones would pile up in memory if the disk were the slower.
  const brake = new Transform({
    transform: (chunk, _encoding, done) => Promise.resolve(previous).then(() => done(null, chunk)),
  });

  const reading = new Promise<void>((resolve, reject) => {
    parser.on('field', (_name, value) => {
      options = value;
    });
    parser.on('file', (part, content, name = '') => {
      content.on('error', reject);
      if (part !== 'source' && part !== 'extra') return reject(httpError(400, 'Send files as source or extra.'));
      if (files[part].length >= importLimits.files) return reject(httpError(413, tooManyFiles('The folder')));
      const path = decode(name).replaceAll('\0', '').toWellFormed();
      const file = { path, at: join(folder, `${part}-${files[part].length}`), size: 0 };
      files[part].push(file);
      previous = newest;
      newest = inTurn(async () => {
        current = content;
        const copy = createWriteStream(file.at, { mode: 0o600 });
        await pipeline(content, copy);
        file.size = copy.bytesWritten;
      }).catch(reject);
    });
    parser.on('error', reject).on('finish', () => inTurn(resolve));
    request.on('close', () => request.complete || reject(new Error('The upload broke off.')));
    request
      .setTimeout(silenceMs, () => request.complete || request.destroy())
      .pipe(brake)
      .pipe(parser);
  });
  await reading.finally(() => {
    request.unpipe(brake);
    brake.unpipe(parser);
    inTurn.clearQueue();
    current?.destroy();
    return inTurn(() => {});
  });
  return { source: givenOf(files.source), extra: givenOf(files.extra), options: JSON.parse(options) as unknown };
}

export async function receiveUpload(request: IncomingMessage, folder: string, dataDir: string) {
  // Node never delivers more of a body than its declared length.
  const bytes = Number(request.headers['content-length']);
  if (Number.isNaN(bytes)) throw httpError(411, 'Send the files with their length.');
  await checkRoom(dataDir, bytes);
  promisedBytes += bytes;
  try {
    return await readParts(request, folder);
  } catch (error) {
    if (describeFullDisk(error) || 'statusCode' in (error as Error)) throw error;
    throw httpError(400, 'The files did not arrive whole. Send them again.');
  } finally {
    promisedBytes -= bytes;
  }
}
