import { slicesOf } from '../../lib/slices';
import type { Db } from '../../store/schema';

export const importedRedirects = async (db: Db) =>
  new Set((await db.selectFrom('imported_redirects').select('hash').execute()).map(({ hash }) => hash));

export async function recordImportedRedirects(db: Db, hashes: string[]): Promise<void> {
  for (const slice of slicesOf(hashes, 2000))
    await db
      .insertInto('imported_redirects')
      .values(slice.map((hash) => ({ hash })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}
