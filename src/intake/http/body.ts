import formbody from '@fastify/formbody';
import type { FastifyInstance } from 'fastify';
import type { Upload } from '../resume';

export interface Body {
  input: Record<string, unknown>;
  resume?: Upload;
  /** What went past its limit. `input` then holds whatever came before the reading stopped. */
  tooLarge?: 'resume' | 'form';
  /** There was no room for the file, or its place was taken while it stalled. */
  crowdedOut?: boolean;
}

/** For all of a submission's text: several times the longest that the rules allow. */
export const textMaxBytes = 256 * 1024;
/** JSON costs by its values and not by its bytes. This is more than a form could hold, even as punctuation. */
const maxJsonValues = 10_000;

/** The three encodings of a form. Multipart is left unread, for `readMultipart`. */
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
