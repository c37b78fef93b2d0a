import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { isEmail, tidyEmail } from '../forms/email';

/** Text that is safe in a query on either database. Its length is checked before anything else reads it. */
export const textOf = (limit: number) =>
  z
    .string()
    .max(limit, `use at most ${limit} characters`)
    .transform((text) => text.replaceAll('\0', '').toWellFormed());

export const shortText = textOf(500);
export const emailAddress = shortText
  .transform(tidyEmail)
  .refine(isEmail, 'give one whole address, such as asha@example.com');
export const personName = textOf(100)
  .transform((name) => name.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' '))
  .pipe(z.string().trim());

export const idIn = ({ params }: FastifyRequest) => z.object({ id: shortText }).parse(params).id;

export { asFile } from '../http/as-file';

export const httpError = (statusCode: number, message: string) => Object.assign(new Error(message), { statusCode });
