import { randomUUID } from 'node:crypto';
import { type ContentDb, type NamePeriod, type RevisionRow, revisionsLock } from '../../store/content-schema';
import { timestamp } from '../../store/schema';
import type { Store } from '../../store/store';
import { during } from './renames';

/** The version of the document format that this release writes. */
export const revisionFormat = 1;

const newest = (db: ContentDb) =>
  db.selectFrom('revisions').select(['id', 'sequence']).orderBy('sequence', 'desc').limit(1).executeTakeFirst();

/** The id of the newest revision of any document, which changes with every publish. */
export const headOf = async (db: ContentDb) => (await newest(db))?.id ?? null;

/** The newest revision of each document, oldest first. */
export const latestRevisions = (db: ContentDb): Promise<RevisionRow[]> =>
  db
    .selectFrom('revisions')
    .selectAll()
    .where(
      'sequence',
      'in',
      db
        .selectFrom('revisions')
        .select(({ fn }) => fn.max('sequence').as('last'))
        .groupBy('path'),
    )
    .orderBy('sequence')
    .execute();

type NewRevision = Pick<RevisionRow, 'path' | 'body' | 'shipped_hash' | 'author'>;

/** Work that runs in a publish's transaction, and so commits or fails with it. */
export type Alongside = (trx: ContentDb) => Promise<void>;

/** Appends the revisions and returns the new head. Returns undefined if someone else has published since `head`. */
export const appendRevisions = (store: Store, head: string | null, revisions: NewRevision[], alongside?: Alongside) =>
  store.content.transaction().execute(async (trx) => {
    await store.lock(trx, [revisionsLock]);
    const last = await newest(trx);
    if ((last?.id ?? null) !== head) return;
    const rows = revisions.map((revision, index) => ({
      ...revision,
      id: randomUUID(),
      sequence: (last?.sequence ?? 0) + index + 1,
      format: revisionFormat,
      created_at: timestamp(),
    }));
    for (const row of rows) await trx.insertInto('revisions').values(row).execute();
    await alongside?.(trx);
    return rows.at(-1)?.id;
  });

export async function saveMedia(db: ContentDb, hash: string, content: Buffer): Promise<void> {
  await db
    .insertInto('media_files')
    .values({ hash, content })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export const readMedia = async (db: ContentDb, hash: string) =>
  (await db.selectFrom('media_files').select('content').where('hash', '=', hash).executeTakeFirst())?.content;

export const lastRevisionId = async (db: ContentDb, path: string) =>
  (
    await db
      .selectFrom('revisions')
      .select('id')
      .where('path', '=', path)
      .orderBy('sequence', 'desc')
      .limit(1)
      .executeTakeFirst()
  )?.id ?? null;

/** A document's revisions, newest first, except those that only remove an old name during a rename. */
const versions = (db: ContentDb, namePeriods: NamePeriod[]) =>
  db
    .selectFrom('revisions')
    .where(during(namePeriods, 'created_at'))
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('renames').select('removal').whereRef('removal', '=', 'revisions.id'))),
    )
    .orderBy('sequence', 'desc');

/** Lists revisions without their texts. A revision is a rename if it directly follows the removal of an old name. */
export const revisionsOf = (db: ContentDb, namePeriods: NamePeriod[], limit: number) =>
  versions(db, namePeriods)
    .select((row) => [
      'id',
      'author',
      'created_at',
      row('body', 'is', null).as('removed'),
      row
        .exists(
          row
            .selectFrom('renames')
            .innerJoin('revisions as old', 'old.id', 'renames.removal')
            .select('removal')
            .where((pair) => pair('revisions.sequence', '=', pair('old.sequence', '+', 1))),
        )
        .as('renamed'),
    ])
    .limit(limit)
    .execute();

/** One revision of a document, and then the one before it. */
export const revisionAndPrevious = (db: ContentDb, namePeriods: NamePeriod[], id: string) =>
  versions(db, namePeriods)
    .selectAll()
    .where('sequence', '<=', versions(db, namePeriods).select('sequence').where('id', '=', id))
    .limit(2)
    .execute();
