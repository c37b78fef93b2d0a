import { CamelCasePlugin } from 'kysely';
import type { Db } from '../../store/schema';

/**
 * The store as better-auth takes it. Its SQLite flavour keeps times as text and flags as integers in SQL that both
 * databases run, so its tables are alike on both and one backup serves either.
 */
export const authDatabase = (db: Db) => ({ db: db.withPlugin(new CamelCasePlugin()), type: 'sqlite' }) as const;
