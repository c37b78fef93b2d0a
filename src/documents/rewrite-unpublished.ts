import { type Sources, sameData } from '../content/data';
import { redirectsFile } from '../content/kinds/redirects';
import type { Changes } from '../render/snapshot';
import { versionOf } from '../render/version';
import type { ContentDb } from '../store/content-schema';
import { heldLocks } from './locks';
import type { Rewrite } from './moves';
import { amend, listDrafts } from './queries/drafts';
import { listSchedules } from './queries/schedules';

/**
 * Makes in drafts and schedules the same fixes that a move made on the site, so that publishing them undoes nothing.
 * A draft that someone is editing is not changed under them. Its links follow the redirect.
 */
export async function rewriteUnpublished(trx: ContentDb, before: Sources, fixes: Changes, rewrite: Rewrite) {
  const inUse = new Set((await heldLocks(trx)).map(({ document }) => document));
  const tables = { drafts: await listDrafts(trx), schedules: await listSchedules(trx) };
  for (const table of ['drafts', 'schedules'] as const)
    for (const { document, path, data: old, base: began } of tables[table]) {
      const isLeft = table === 'drafts' && inUse.has(document);
      const fixed = rewrite(path, old);
      // Left as it is, a draft would remove new redirects or take back a pinned place. It is outdated, so its editor is asked.
      if (isLeft && (path === redirectsFile || fixed.front !== old.front)) continue;
      const data = isLeft ? old : fixed;
      const base = fixes[path] && began === versionOf(before[path]) ? versionOf(fixes[path]) : began;
      if (base !== began || !sameData(data, old)) await amend(trx, table, document, { base, data });
    }
}
