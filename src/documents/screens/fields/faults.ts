import type { z } from 'zod';
import type { FieldPath } from '../../../content/fault';
import { fillAll, type Placeholders } from '../../../lib/placeholders';
import type { FieldFault } from './field-props';
import { valueAt } from './spec';

/** Validates a value against its schema in the browser, without waiting for the server. */
export function faultsOf(schema: z.ZodType, value: unknown, placeholders: Placeholders): FieldFault[] {
  const issues = schema.safeParse(fillAll(value, placeholders)).error?.issues ?? [];
  return issues.flatMap(({ code, path, message }) => {
    const field = path as FieldPath;
    const actual = valueAt(value, field);
    // Type errors such as `title: 2025` or `draft: no` are left to the server, which coerces these values.
    const isMistyped = /^invalid_(type|value)$/.test(code) && actual !== undefined && !message.includes('number');
    return isMistyped ? [] : [{ field, message }];
  });
}
