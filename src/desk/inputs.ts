import type { ReadableStream } from 'node:stream/web';
import { z } from 'zod';
import { isEmail, normaliseEmail } from '../forms/email';

/**
 * A string schema that removes or replaces the characters that PostgreSQL rejects. The length is checked first, so
 * oversized input is never processed.
 */
export const textOf = (limit: number) =>
  z
    .string()
    .max(limit, `use at most ${limit} characters`)
    .transform((text) => text.replaceAll('\0', '').toWellFormed());

export const shortText = textOf(500);
export const emailAddress = shortText
  .transform(normaliseEmail)
  .refine(isEmail, 'give one whole address, such as asha@example.com');
export const personName = textOf(100)
  .transform((name) => name.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' '))
  .pipe(z.string().trim());

export const byId = z.object({ id: shortText });

/** The output of a procedure that returns `download()`. It is a stream, which the OpenAPI document calls a file. */
export const fileContent = z.file() as z.ZodType as z.ZodType<ReadableStream>;

/** The output of a documented procedure whose handler returns nothing. The reply is then `{}`. */
export const noContent = z.object({}) as z.ZodType as z.ZodType<void>;
