import { CamelCasePlugin } from 'kysely';
import type { Db } from '../../store/schema';

/**
 * The database option for better-auth. The type is `sqlite` on PostgreSQL too: that mode stores times as text and flags
 * as integers, with SQL that both databases run, so the tables are identical and a backup restores to either.
 */
export const authDatabase = (db: Db) => ({ db: db.withPlugin(new CamelCasePlugin()), type: 'sqlite' }) as const;
