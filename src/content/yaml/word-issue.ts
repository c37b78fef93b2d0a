import type { z } from 'zod';

const namedEntries = 'must hold one entry on each line, as name: value, with no - before it';

const wanted: Record<string, string> = {
  string: 'must be text',
  number: 'must be a plain number, such as 95 or 2.5',
  int: 'must be a whole number',
  boolean: 'must be true or false',
  array: 'must be a list, with - before each entry',
  object: namedEntries,
  record: namedEntries,
};

const unknown = 'is not a value that this field takes';

/** The message for a zod issue whose schema has no message of its own. */
export function wordIssue(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type': {
      const remedy = wanted[issue.expected] ?? unknown;
      if (issue.input != null) return remedy;
      return issue.path?.length ? 'is missing' : `is empty. It ${remedy}`;
    }
    case 'invalid_value':
      return `must be one of: ${issue.values.join(', ')}`;
    case 'unrecognized_keys':
      return `has no field "${issue.keys[0]}"`;
    case 'too_big':
      if (issue.origin === 'string') return `is longer than ${issue.maximum} characters`;
      return issue.origin === 'array' ? `has room for ${issue.maximum} at most` : `must be at most ${issue.maximum}`;
    case 'too_small':
      if (issue.origin === 'string') return `needs at least ${issue.minimum} characters`;
      return `${issue.origin === 'array' ? 'needs' : 'must be'} at least ${issue.minimum}`;
    default:
      return unknown;
  }
}
