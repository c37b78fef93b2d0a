import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify/sync';
import { z } from 'zod';
import { type Files, ImportRefused } from '../importer';
import { readSheetText } from '../sheets/sheet-files';

const exported = z.object({
  groups: z.array(z.object({ id: z.number(), enabled: z.boolean() })).catch([]),
  redirects: z.array(
    z.object({
      url: z.string(),
      action_data: z.object({ url: z.string() }).catch({ url: '' }),
      action_code: z.number().optional(),
      action_type: z.string().optional(),
      match_type: z.string().optional(),
      regex: z.boolean().default(false),
      enabled: z.boolean().default(true),
      group_id: z.number().optional(),
    }),
  ),
});

/** Turns the Redirection plugin's JSON export into a sheet. Any other source is returned as it is. */
export async function asSheet(source: Files): Promise<Files> {
  const [path = '', ...others] = source.sizes.keys();
  if (others.length || !/\.json$/i.test(path)) return source;
  const text = await readSheetText(source, path);
  let data: z.output<typeof exported>;
  try {
    data = exported.parse(JSON.parse(text));
  } catch {
    throw new ImportRefused(
      `${path} is not a whole export of the Redirection plugin. Export it again, as CSV or JSON.`,
    );
  }
  const groupsOff = new Set(data.groups.flatMap(({ id, enabled }) => (enabled ? [] : id)));
  const rows = data.redirects.map((row) => [
    row.url,
    row.action_data.url,
    Number(row.regex),
    row.action_code || '',
    row.action_type,
    row.match_type,
    row.enabled && !groupsOff.has(row.group_id ?? -1) ? 'active' : 'disabled',
  ]);
  const sheet = Buffer.from(
    stringify([['source', 'target', 'regex', 'code', 'type', 'match type', 'status'], ...rows]),
  );
  return { ...source, open: async () => Readable.from([sheet]) };
}
