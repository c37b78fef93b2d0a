import type { Kysely } from 'kysely';
import { convertPage } from '../../content/earlier-blocks/convert-page';
import { hashOf } from '../../render/file-cache';
import { shippedVersions } from './008-shipped-versions';

type Row = { document: string; data: string | null };
type Tables = Record<'revisions' | 'set_aside', Row & { id: string }> &
  Record<'drafts' | 'schedules', Row & { base: string }>;

const converted = (json: string | null) => json && JSON.stringify(convertPage(JSON.parse(json)).data);

async function convertPages(untyped: Kysely<unknown>): Promise<void> {
  const db = untyped as Kysely<Tables>;
  // A draft's `base` is the hash of the version that it began from, and must follow it, or the draft would be outdated.
  const versions = new Map(Object.entries(shippedVersions));

  for (const table of ['revisions', 'set_aside'] as const) {
    const pages = await db.selectFrom(table).select('id').where('document', 'like', 'pages/%').execute();
    // One at a time, because a long history would not fit in memory.
    for (const { id } of pages) {
      const old = await db.selectFrom(table).select('data').where('id', '=', id).executeTakeFirstOrThrow();
      const data = converted(old.data);
      if (!data || !old.data || data === old.data) continue;
      versions.set(hashOf(old.data), hashOf(data));
      await db.updateTable(table).set({ data }).where('id', '=', id).execute();
    }
  }

  for (const table of ['drafts', 'schedules'] as const) {
    const pages = await db.selectFrom(table).selectAll().where('document', 'like', 'pages/%').execute();
    for (const { document, data, base } of pages)
      await db
        .updateTable(table)
        .set({ data: converted(data), base: versions.get(base) ?? base })
        .where('document', '=', document)
        .execute();
  }
}

/** Blocks and drawings that differed only slightly become layouts of general ones. */
export const generalBlocks = () => [convertPages];
