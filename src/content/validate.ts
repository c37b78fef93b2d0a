import type { z } from 'zod';
import { fillAll, type Placeholders } from '../lib/placeholders';
import type { Data } from './data';
import type { FieldPath, Report } from './fault';
import { wordIssue } from './yaml/word-issue';

/** Fills in a document's placeholders and checks it. If it has faults, reports each and returns undefined. */
export function validate<Schema extends z.ZodType>(
  data: Data,
  schema: Schema,
  { placeholders, report }: { placeholders: Placeholders; report: Report },
): z.output<Schema> | undefined {
  const result = schema.safeParse(fillAll(data, placeholders), { error: wordIssue });
  for (const { message, path } of result.error?.issues ?? []) report(message, { field: path as FieldPath });
  return result.data;
}
