import type { z } from 'zod';
import { fillAll, type Placeholders } from '../lib/placeholders';
import { type Data, setAt, withoutComments } from './data';
import type { FieldPath, Report } from './fault';
import { mapFields } from './map-texts';
import { fillRichText } from './rich-text/fill';
import { isTree } from './rich-text/running-text';
import { wordIssue } from './yaml/word-issue';

/** Fills in a document's placeholders and checks it. If it has faults, reports each and returns undefined. */
export function validate<Schema extends z.ZodType>(
  data: Data,
  schema: Schema,
  { placeholders, report }: { placeholders: Placeholders; report: Report },
): z.output<Schema> | undefined {
  const filled = fillAll(withoutComments(data), placeholders);
  // In a tree, a placeholder is a node, and braces in the text are only braces.
  mapFields(schema, data, (value, _meta, field) => {
    if (isTree(value)) setAt(filled, field, fillRichText(value, placeholders));
  });
  const first = schema.safeParse(filled, { reportInput: true });
  if (first.success) return first.data;

  // A placeholder such as {retentionDays} gives text, and may stand in a field that takes a number.
  for (const issue of first.error.issues)
    if (issue.code === 'invalid_type' && issue.expected === 'number' && /^-?\d+(\.\d+)?$/.test(`${issue.input}`))
      setAt(filled, issue.path as FieldPath, Number(issue.input));
  const result = schema.safeParse(filled, { error: wordIssue });
  for (const issue of result.error?.issues ?? [])
    report(issue.message, {
      field: issue.path as FieldPath,
      ...(issue.code === 'unrecognized_keys' && { unknownKey: issue.keys[0] }),
    });
  return result.data;
}
