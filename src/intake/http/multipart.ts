import { Busboy, type BusboyHeaders } from '@fastify/busboy';
import type { FastifyRequest } from 'fastify';
import { resumeMaxBytes } from '../../forms/fields';
import { wantsJson } from '../../publishing/replies';
import { sanitiseFileName } from '../resume';
import { type Body, textMaxBytes } from './body';
import type { Reservation } from './upload-budget';

type Reserve = (bytes: number, evict: () => void) => Reservation | undefined;

/**
 * A browser shows no response until its upload ends. For a form posted without JavaScript, an oversized file is
 * therefore read up to this size and discarded.
 */
const plainFormMaxBytes = 50 * 1024 * 1024;
const maxParts = 100;
/**
 * The parser cannot be stopped within a chunk, and one network chunk can hold thousands of parts, so it gets slices.
 */
const sliceBytes = 4096;

export const isMultipart = ({ headers }: FastifyRequest) =>
  /^multipart\/form-data/i.test(headers['content-type'] ?? '');

export function readMultipart(request: FastifyRequest, reserve: Reserve): Promise<Body> {
  const { raw, headers } = request;
  const maxBytes = wantsJson(request) ? resumeMaxBytes + 2 * textMaxBytes : plainFormMaxBytes;
  const body: Body = { input: Object.create(null) };
  let reservation: Reservation | undefined;
  let [received, textBytes, done] = [0, 0, false];

  return new Promise<Body>((resolve, reject) => {
    const parser = Busboy({ headers: headers as BusboyHeaders, limits: { fieldSize: textMaxBytes, parts: maxParts } });

    function finish(error?: unknown) {
      if (done) return;
      done = true;
      reservation?.complete();
      parser.destroy();
      // Trim the buffer to the bytes received, because the rest is uninitialised memory.
      if (body.resume) body.resume.content = body.resume.content.subarray(0, body.resume.size);
      if (error) reject(error);
      else resolve(body);
    }
    function overflow() {
      body.tooLarge ??= 'form';
      finish();
    }
    function dropUpload() {
      body.crowdedOut = true;
      body.resume = undefined;
      // A form posted without JavaScript is read to the end, so that it can be shown again with its values.
      if (wantsJson(request)) finish();
    }

    parser.on('field', (name = '', value) => {
      if (done) return;
      textBytes += Buffer.byteLength(name) + Buffer.byteLength(value);
      if (textBytes > textMaxBytes) return overflow();
      if (name in Object.prototype) return finish(new Error('No form has a field of that name.'));
      const earlier = body.input[name];
      body.input[name] = earlier === undefined ? value : [earlier, value].flat();
    });

    parser.on('file', (name, file, filename) => {
      file.on('error', finish);
      if (done || name !== 'resume' || !filename || body.resume || body.crowdedOut) return void file.resume();
      const bytes = Math.min(Number(headers['content-length'] ?? resumeMaxBytes), resumeMaxBytes);
      reservation = reserve(bytes, dropUpload);
      if (reservation)
        body.resume = { name: sanitiseFileName(filename), size: 0, content: Buffer.allocUnsafeSlow(bytes) };
      else dropUpload();

      file.on('data', (chunk: Buffer) => {
        if (done || !body.resume) return;
        if (body.resume.size < bytes) chunk.copy(body.resume.content, body.resume.size);
        body.resume.size += chunk.length;
        if (body.resume.size > resumeMaxBytes) body.tooLarge = 'resume';
      });
    });
    parser.on('partsLimit', overflow).on('error', finish).on('finish', finish);

    raw.on('data', (chunk: Buffer) => {
      if (done) return;
      reservation?.received(chunk.length);
      for (let start = 0; start < chunk.length && !done; start += sliceBytes) {
        parser.write(chunk.subarray(start, start + sliceBytes));
      }
      // The parser skips any amount of padding and trailing bytes, so the limit applies to the raw request.
      received += chunk.length;
      if (received > maxBytes) overflow();
    });
    raw.on('end', () => done || parser.end()).on('error', finish);
  }).catch((error) => Promise.reject(Object.assign(error, { statusCode: 400 })));
}
