import { sameData } from '../../content/data';
import { type RedirectRow, redirectsFile } from '../../content/kinds/redirects';
import { findDraft } from '../../documents/queries/drafts';
import { draftRows, publishRows } from '../../documents/redirects/add-rows';
import { type Refusal, rowsOf } from '../../documents/redirects/new-rows';
import { readPublished } from '../../publishing/published';
import { hashOf } from '../../render/file-cache';
import type { ImportRun } from '../importer';
import { importedRedirects, recordImportedRedirects } from './queries';

export interface ImportedRedirect extends RedirectRow {
  /** What the import's list calls it. Its old address, unless set. */
  where?: string;
  /** How it differs from the original, which the list says if it is added. */
  change?: string;
}

const editedSince: Refusal = {
  outcome: 'already here',
  why: 'it was imported before, and has been changed or removed since. That stays so',
};

/**
 * Publishes the good rows or, without `publish`, adds them to the draft of the redirects. It reports every row, and adds
 * none that an import has brought before.
 */
export async function addRedirects(run: ImportRun<unknown>, rows: ImportedRedirect[], { publish = false } = {}) {
  const { store, installation } = run;
  const { sources } = await readPublished(store, installation.release);
  const { read, byKey } = rowsOf(sources);
  const lists = [sources[redirectsFile], (await findDraft(store.content, redirectsFile))?.data].map(byKey);
  const imported = await importedRedirects(store.db);

  const hashes = new Map<RedirectRow, string>();
  const edited = new Set<string>();
  const fresh = rows.filter((row) => {
    const reading = read(row);
    if ('fault' in reading) return true;
    const hash = hashOf(JSON.stringify(reading.redirect)).slice(0, 32);
    hashes.set(row, hash);
    const isAsImported = lists.some((list) => sameData(list.get(reading.key), reading.redirect));
    if (!isAsImported && imported.has(hash)) edited.add(reading.key);
    // A later row for that old address must not take its place either.
    return isAsImported || !edited.has(reading.key);
  });
  const [refusals, isFresh] = [await (publish ? publishRows : draftRows)(run, fresh), new Set(fresh)];
  const here = fresh.filter((row) => refusals.get(row)?.outcome !== 'left out').flatMap((row) => hashes.get(row) ?? []);
  if (!run.dryRun) await recordImportedRedirects(store.db, here);

  const counts = { added: 0, 'already here': 0, 'left out': 0 };
  for (const row of rows) {
    const refusal = isFresh.has(row) ? refusals.get(row) : editedSince;
    const { from, to, temporary, where = from, change } = row;
    const remark = refusal?.why ?? change;
    counts[refusal?.outcome ?? 'added']++;
    run.report({
      outcome: refusal?.outcome ?? (change ? 'changed' : 'added'),
      where,
      what: `${from} to ${to}${temporary ? ', temporary' : ''}${remark ? `: ${remark}.` : ''}`,
      ...(!refusal && { file: redirectsFile }),
    });
  }
  return counts;
}
