import { randomUUID } from 'node:crypto';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { Data } from '../../content/data';
import { groupBy } from '../../lib/group-by';
import { slicesOf } from '../../lib/slices';
import { currentNames } from '../../publishing/queries/names';
import { versionOf } from '../../render/version';
import type { ContentDb, ReplacementRow } from '../../store/content-schema';
import { timestamp } from '../../store/schema';

interface Versions {
  before: Data;
  after: Data;
}

/** How many replacements and undoings are kept. */
const kept = 30;
/** Small enough that packing or unpacking one batch holds up no visitor. */
const batchSize = 10;

/** The two versions are nearly the same, so together they take less room than one does unpacked. */
const pack = ({ before, after }: Versions) =>
  brotliCompressSync(JSON.stringify({ before, after }), { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } });
const unpack = (versions: Buffer): Versions => JSON.parse(`${brotliDecompressSync(versions)}`);

/** The newest is first. */
export const listReplacements = (db: ContentDb) =>
  db.selectFrom('replacements').selectAll().orderBy('created_at', 'desc').orderBy('id').execute();

export async function addReplacement(
  db: ContentDb,
  row: Omit<ReplacementRow, 'id' | 'created_at'>,
  changes: (Versions & { document: string })[],
): Promise<void> {
  const old = (await listReplacements(db)).slice(kept - 1).map(({ id }) => id);
  if (old.length) {
    await db.deleteFrom('replaced_copies').where('replacement', 'in', old).execute();
    await db.deleteFrom('replacements').where('id', 'in', old).execute();
  }
  const id = randomUUID();
  await db
    .insertInto('replacements')
    .values({ ...row, id, created_at: timestamp() })
    .execute();
  for (const batch of slicesOf([...changes.entries()], batchSize)) {
    const copies = batch.map(([position, change]) => ({
      replacement: id,
      position,
      document: change.document,
      version: versionOf(change.before),
      versions: pack(change),
    }));
    await db.insertInto('replaced_copies').values(copies).execute();
  }
}

/** Each copy that a replacement changed, with the path that its document has now. */
export async function* changesOf(db: ContentDb, replacement: string): AsyncGenerator<Versions & { path: string }> {
  for (let from = 0; ; from += batchSize) {
    const rows = await db
      .selectFrom('replaced_copies as copies')
      .leftJoin(currentNames(db).as('names'), 'names.document', 'copies.document')
      .select(['copies.document', 'path', 'versions'])
      .where('replacement', '=', replacement)
      .where('position', '>=', from)
      .orderBy('position')
      .limit(batchSize)
      .execute();
    if (rows.length === 0) return;
    for (const { document, path, versions } of rows) yield { path: path ?? document, ...unpack(versions) };
  }
}

/** The changes to a document by the last replacement that met this version of it, and by each replacement after that. */
export async function changesSince(db: ContentDb, document: string, version: string): Promise<Versions[][]> {
  const rows = await db
    .selectFrom('replaced_copies as copies')
    .innerJoin('replacements', 'replacements.id', 'copies.replacement')
    .select(['id', 'version', 'versions'])
    .where('document', '=', document)
    .orderBy('created_at')
    .execute();
  const steps = [...groupBy(rows, ({ id }) => id).values()];
  const first = steps.findLastIndex((copies) => copies.some((copy) => copy.version === version));
  return first < 0 ? [] : steps.slice(first).map((copies) => copies.map(({ versions }) => unpack(versions)));
}
