import { randomUUID } from 'node:crypto';
import { httpError } from '../../desk/procedure';
import type { ContentDb, NameRow } from '../../store/content-schema';

const nameRow = (db: ContentDb, path: string) =>
  db.selectFrom('document_names').selectAll().where('path', '=', path).executeTakeFirst();

export async function writeName(db: ContentDb, row: NameRow): Promise<void> {
  await db
    .insertInto('document_names')
    .values(row)
    .onConflict((conflict) => conflict.column('path').doUpdateSet(row))
    .execute();
}

/** The id of the document that has this path, or that had it last. */
export const documentAt = async (db: ContentDb, path: string) => (await nameRow(db, path))?.document ?? path;

export const currentNames = (db: ContentDb) =>
  db.selectFrom('document_names').select(['document', 'path']).where('is_current', '=', 1);

export const pathOf = async (db: ContentDb, document: string) =>
  (await currentNames(db).where('document', '=', document).executeTakeFirst())?.path ?? document;

/** The present path of each renamed document, by every earlier path of it that no other has taken since. */
export async function formerNames(db: ContentDb): Promise<Record<string, string>> {
  const rows = await db
    .selectFrom('document_names as former')
    .innerJoin(currentNames(db).as('present'), 'present.document', 'former.document')
    .select(['former.path as was', 'present.path'])
    .where('former.is_current', '=', 0)
    .execute();
  return Object.fromEntries(rows.map(({ was, path }) => [was, path]));
}

/** The id under which to store something at this path. A document that was deleted there continues its history. */
export async function claimName(db: ContentDb, path: string): Promise<string> {
  const row = await nameRow(db, path);
  if (row?.is_current) return row.document;
  const document = row ? randomUUID() : path;
  await writeName(db, { path, document, is_current: 1 });
  return document;
}

export interface Rename {
  from: string;
  to: string;
}

/** Renames a document. A deleted one that has the new path gets a number, so that it can still be brought back. */
export async function moveName(db: ContentDb, { from, to }: Rename): Promise<void> {
  const old = await nameRow(db, from);
  const [document, deleted] = [await claimName(db, from), await nameRow(db, to)];
  const hasDraft = (id: string) =>
    db.selectFrom('drafts').select('document').where('document', '=', id).executeTakeFirst();
  // The same rename may have been sent twice, or a colleague may have just started a draft at the new path.
  if (old && !old.is_current) throw httpError(409, `${from} has just been renamed.`);
  if (deleted?.is_current && (await hasDraft(deleted.document))) throw httpError(409, `${to} has just been taken.`);
  if (deleted?.is_current) {
    let path = to;
    for (let number = 2; await nameRow(db, path); number++) path = to.replace(/(?=\.\w+$)/, `-${number}`);
    await writeName(db, { ...deleted, path });
  }
  await writeName(db, { path: from, document, is_current: 0 });
  await writeName(db, { path: to, document, is_current: 1 });
}
