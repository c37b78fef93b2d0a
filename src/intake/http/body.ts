import formbody from '@fastify/formbody';
import type { FastifyInstance } from 'fastify';
import type { Upload } from '../resume';

export interface Body {
  input: Record<string, unknown>;
  resume?: Upload;
  /** Which size limit was exceeded. `input` then holds only the fields that were read before parsing stopped. */
  tooLarge?: 'resume' | 'form';
  /** The upload budget had no room for the file, or evicted the upload to make room for another. */
  crowdedOut?: boolean;
}

/** The limit on all text in a submission. It is several times what the longest valid submission needs. */
export const textMaxBytes = 256 * 1024;
/**
 * The cost of parsing JSON depends on the number of values more than on bytes. They are estimated by counting
 * punctuation, and this limit is more than a valid form could contain.
 */
const maxJsonValues = 10_000;

/** Accepts JSON, urlencoded and multipart bodies. A multipart body is left unread for `readMultipart`. */
export async function acceptForms(app: FastifyInstance): Promise<void> {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text.split(/[[{,]/, maxJsonValues).length < maxJsonValues) return parseJson(request, text, done);
    done(Object.assign(new Error('Too many values.'), { statusCode: 413 }));
  });
  app.addContentTypeParser('multipart/form-data', (_request, _payload, done) => done(null));
  await app.register(formbody, { bodyLimit: textMaxBytes });
}
