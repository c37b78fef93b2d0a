import { randomUUID } from 'node:crypto';
import type { Data } from '../../content/data';
import { slicesOf } from '../../lib/slices';
import { type ContentDb, type RevisionRow, revisionsLock } from '../../store/content-schema';
import { timestamp } from '../../store/schema';
import type { Store } from '../../store/store';
import { claimName, moveName, type Rename } from './names';

/** The version of the document format that this release writes. */
export const revisionFormat = 2;

const newest = (db: ContentDb) =>
  db.selectFrom('revisions').select(['id', 'sequence']).orderBy('sequence', 'desc').limit(1).executeTakeFirst();

const headAt = (last?: Pick<RevisionRow, 'id' | 'sequence'>) => (last ? `${last.sequence} ${last.id}` : null);

/** Changes with every publish, and when a restore puts older revisions before the newest. */
export const headOf = async (db: ContentDb) => headAt(await newest(db));

const sequenceIn = (head: string | null) => Number.parseInt(head ?? '0', 10);

/** The sequence number of an earlier head, if the revisions up to it are still the same ones. */
export async function sequenceOfHead(db: ContentDb, head: string): Promise<number | undefined> {
  const query = db.selectFrom('revisions').select(['id', 'sequence']).where('sequence', '=', sequenceIn(head));
  return headAt(await query.executeTakeFirst()) === head ? sequenceIn(head) : undefined;
}

/** Small enough that parsing one batch holds up no visitor. */
const batchSize = 50;

/** The newest revision of each document that has one after `since` and up to `head`, oldest first. */
export async function* latestRevisions(db: ContentDb, since: number, head: string | null): AsyncGenerator<RevisionRow> {
  const range = db.selectFrom('revisions').where('sequence', '>', since).where('sequence', '<=', sequenceIn(head));
  const last = await range
    .select(({ fn }) => fn.max('sequence').as('sequence'))
    .groupBy('document')
    .execute();
  const sequences = last.map(({ sequence }) => sequence).sort((a, b) => a - b);
  for (const batch of slicesOf(sequences, batchSize))
    yield* await db.selectFrom('revisions').selectAll().where('sequence', 'in', batch).orderBy('sequence').execute();
}

type NewRevision = Pick<RevisionRow, 'path' | 'shipped_hash' | 'as_shipped' | 'author'> & { data: Data | null };

/** Work that runs in a publish's transaction, and so commits or fails with it. */
export type Alongside = (trx: ContentDb) => Promise<void>;

/** Appends the revisions and returns the new head. Returns undefined if someone else has published since `head`. */
export const appendRevisions = (
  store: Store,
  head: string | null,
  revisions: NewRevision[],
  { alongside, rename }: { alongside?: Alongside; rename?: Rename } = {},
) =>
  store.content.transaction().execute(async (trx) => {
    await store.lock(trx, [revisionsLock]);
    const last = await newest(trx);
    if (headAt(last) !== head) return;
    if (rename) await moveName(trx, rename);
    let sequence = last?.sequence ?? 0;
    // A renamed document's one revision, at its new path, also frees the old path.
    for (const { data, ...revision } of revisions.filter(({ path }) => path !== rename?.from))
      await trx
        .insertInto('revisions')
        .values({
          ...revision,
          id: randomUUID(),
          sequence: ++sequence,
          document: await claimName(trx, revision.path),
          data: data && JSON.stringify(data),
          format: revisionFormat,
          created_at: timestamp(),
        })
        .execute();
    await alongside?.(trx);
    return headOf(trx);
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

const versions = (db: ContentDb, document: string) =>
  db.selectFrom('revisions').where('document', '=', document).orderBy('sequence', 'desc');

/** A document's revisions without their data, newest first. */
export const revisionsOf = (db: ContentDb, document: string, limit: number) =>
  versions(db, document)
    .select((row) => ['id', 'path', 'author', 'created_at', row('data', 'is', null).as('removed')])
    .limit(limit)
    .execute();

/** One revision of a document, and then the one before it. */
export const revisionAndPrevious = (db: ContentDb, document: string, id: string) =>
  versions(db, document)
    .selectAll()
    .where('sequence', '<=', versions(db, document).select('sequence').where('id', '=', id))
    .limit(2)
    .execute();
