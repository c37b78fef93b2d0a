import type { z } from 'zod';
import type { FieldPath } from '../../../content/fault';
import { fillAll, type Placeholders } from '../../../lib/placeholders';
import type { FieldFault } from './field-props';
import { valueAt } from './spec';

/** What the schema objects to, without waiting for the server. */
export function faultsOf(schema: z.ZodType, value: unknown, placeholders: Placeholders): FieldFault[] {
  const issues = schema.safeParse(fillAll(value, placeholders)).error?.issues ?? [];
  return issues.flatMap(({ code, path, message }) => {
    const field = path as FieldPath;
    const held = valueAt(value, field);
    // A file may say `title: 2025` or `draft: no`. The server reads those as they were meant, and has the last word.
    const isMistyped = /^invalid_(type|value)$/.test(code) && held !== undefined && !message.includes('number');
    return isMistyped ? [] : [{ field, message }];
  });
}
