import { Busboy, type BusboyHeaders } from '@fastify/busboy';
import type { FastifyRequest } from 'fastify';
import { resumeMaxBytes } from '../../forms/fields';
import { wantsJson } from '../../publishing/replies';
import { tidyFileName } from '../resume';
import { type Body, textMaxBytes } from './body';
import type { Reservation } from './upload-budget';

type AskForRoom = (bytes: number, evict: () => void) => Reservation | undefined;

/** A browser shows no reply until its upload ends, so a plain form's oversized file is read this far and thrown away. */
const plainFormMaxBytes = 50 * 1024 * 1024;
const maxParts = 100;
/** The parser finishes whatever it has been handed, and one read from the network can hold thousands of parts. */
const sliceBytes = 4096;

export const isMultipart = ({ headers }: FastifyRequest) =>
  /^multipart\/form-data/i.test(headers['content-type'] ?? '');

export function readMultipart(request: FastifyRequest, askForRoom: AskForRoom): Promise<Body> {
  const { raw, headers } = request;
  const maxBytes = wantsJson(request) ? resumeMaxBytes + 2 * textMaxBytes : plainFormMaxBytes;
  const body: Body = { input: Object.create(null) };
  let place: Reservation | undefined;
  let [received, textBytes, done] = [0, 0, false];

  return new Promise<Body>((resolve, reject) => {
    const parser = Busboy({ headers: headers as BusboyHeaders, limits: { fieldSize: textMaxBytes, parts: maxParts } });

    function finish(error?: unknown) {
      if (done) return;
      done = true;
      place?.settle();
      parser.destroy();
      // Only what was written: the rest of the buffer is whatever the memory held before.
      if (body.resume) body.resume.content = body.resume.content.subarray(0, body.resume.size);
      if (error) reject(error);
      else resolve(body);
    }
    function overflow() {
      body.tooLarge ??= 'form';
      finish();
    }
    function crowdOut() {
      body.crowdedOut = true;
      body.resume = undefined;
      // A plain form is read to its end, to give the visitor their values back.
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
      place = askForRoom(bytes, crowdOut);
      if (place) body.resume = { name: tidyFileName(filename), size: 0, content: Buffer.allocUnsafeSlow(bytes) };
      else crowdOut();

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
      place?.received(chunk.length);
      for (let start = 0; start < chunk.length && !done; start += sliceBytes) {
        parser.write(chunk.subarray(start, start + sliceBytes));
      }
      // The parser skips padding and surplus bytes without limit, so the bound is on the request itself.
      received += chunk.length;
      if (received > maxBytes) overflow();
    });
    raw.on('end', () => done || parser.end()).on('error', finish);
  }).catch((error) => Promise.reject(Object.assign(error, { statusCode: 400 })));
}
