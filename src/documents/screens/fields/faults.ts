import type { z } from 'zod';
import { validate } from '../../../content/validate';
import type { Placeholders } from '../../../lib/placeholders';
import type { FieldFault } from './field-props';
import { asValues } from './spec';

/** Validates a value against its schema in the browser, without waiting for the server. */
export function faultsOf(schema: z.ZodType, value: unknown, placeholders: Placeholders): FieldFault[] {
  const faults: FieldFault[] = [];
  validate(asValues(value), schema, {
    placeholders,
    report: (message, at) => faults.push({ field: at?.field, message }),
  });
  return faults;
}
