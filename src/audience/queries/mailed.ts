import type { Db } from '../../store/schema';

/** Whether an article has been sent to any list. */
export const wasMailed = async (db: Db, article: string) =>
  Boolean(await db.selectFrom('mailings').select('list').where('article', '=', article).limit(1).executeTakeFirst());
