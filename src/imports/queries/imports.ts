import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Person } from '../../documents/editor';
import type { ImportRow, ImportState } from '../../store/import-schema';
import { type Db, timestamp } from '../../store/schema';
import type { Store } from '../../store/store';
import { recordEvent } from '../../team/queries/audit';
import type { Columns } from '../importer';
import { type ImporterName, importers } from '../importers';
import type { Outcome } from '../outcomes';
import type { Progress } from '../report';
import type { ImportOptions } from '../run-import';

/** One dry or real run. Its writes count only while the import is still in that state and version. */
export type Run = Pick<ImportRow, 'id' | 'version' | 'state'>;
export type Tally = Partial<Record<Outcome, number>>;

interface Result {
  progress?: Progress;
  counts?: string[];
  tally: Tally;
}

const noResult = JSON.stringify({ tally: {} });
const unstarted: ImportState[] = ['checking', 'ready'];
const ended: ImportState[] = ['done', 'stopped'];
const [silentSeconds, idleMs, keptImports] = [15, 60 * 60_000, 20];

export const wasInterrupted = 'Its process ended before the import did.';

/** The database's own clock, since instances' clocks may differ by more than `silentSeconds`. */
const secondsNow = ({ engine }: Store) =>
  engine === 'postgres' ? sql<number>`floor(extract(epoch from now()))` : sql<number>`unixepoch()`;

const personJson = ({ via, id, isAdmin, mayPublish }: Person) => JSON.stringify({ via, id, isAdmin, mayPublish });

const importOf = ({ options, person, result, sheet_columns, alive_at, touched_at, kind, ...row }: ImportRow) => ({
  ...row,
  ...(JSON.parse(result) as Result),
  kind: kind as ImporterName,
  at: touched_at,
  options: JSON.parse(options) as ImportOptions,
  person: JSON.parse(person) as Person,
  columns: sheet_columns ? (JSON.parse(sheet_columns) as Columns) : undefined,
});

export type StoredImport = ReturnType<typeof importOf>;

export async function readImport(db: Db, id: string): Promise<StoredImport | undefined> {
  const row = await db.selectFrom('imports').selectAll().where('id', '=', id).executeTakeFirst();
  return row && importOf(row);
}

export const listImports = async (db: Db) =>
  (await db.selectFrom('imports').selectAll().orderBy('touched_at', 'desc').execute()).map(importOf);

export async function addImport(
  store: Store,
  given: Pick<StoredImport, 'kind' | 'name' | 'state' | 'person' | 'options'>,
) {
  const id = randomUUID();
  const [person, options] = [personJson(given.person), JSON.stringify(given.options)];
  const times = { touched_at: timestamp(), alive_at: secondsNow(store) };
  await store.db
    .insertInto('imports')
    .values({ ...given, ...times, id, version: 0, person, options, result: noResult })
    .execute();
  return id;
}

/** Says that the process which holds the import's files is still there. */
export const keepAlive = (store: Store, id: string) =>
  store.db
    .updateTable('imports')
    .set({ alive_at: secondsNow(store) })
    .where('id', '=', id)
    .execute();

/** Asks for another dry run. It returns false if the import has begun or is gone. */
export async function changeOptions(db: Db, id: string, options: ImportOptions): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('imports')
    .set({
      options: JSON.stringify(options),
      state: 'checking',
      result: noResult,
      error: null,
      touched_at: timestamp(),
    })
    .set('version', (row) => row('version', '+', 1))
    .where('id', '=', id)
    .where('state', 'in', unstarted)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Starts the real run of the `version` that the person has seen, unless another import is running. */
export async function beginImport(store: Store, { id, version }: Omit<Run, 'state'>, person: Person) {
  await tidyImports(store);
  return store.db.transaction().execute(async (trx) => {
    await store.lock(trx, ['imports']);
    const running = await trx.selectFrom('imports').select('id').where('state', '=', 'importing').executeTakeFirst();
    if (running) return running.id === id ? 'begun' : 'busy';
    const begun = await updateRun(trx, { id, version, state: 'ready' })
      .set({
        state: 'importing',
        person: personJson(person),
        result: noResult,
        sheet_columns: null,
        touched_at: timestamp(),
      })
      .where('error', 'is', null)
      .returning('kind')
      .executeTakeFirst();
    if (!begun) return 'outdated';
    await recordEvent(trx, person, 'import-started', { detail: importers[begun.kind as ImporterName].label });
    return 'begun';
  });
}

const updateRun = (db: Db, { id, version, state }: Run) =>
  db.updateTable('imports').where('id', '=', id).where('version', '=', version).where('state', '=', state);

export const saveResult = (db: Db, run: Run, result: Result) =>
  updateRun(db, run)
    .set({ result: JSON.stringify(result) })
    .execute();

/** Only a dry run keeps its columns, because their sample rows are personal data. */
export async function endRun(db: Db, run: Run, error?: string, columns?: Columns): Promise<void> {
  const end = updateRun(db, run).set({ error: error?.replaceAll('\0', '') ?? null, touched_at: timestamp() });
  if (run.state === 'importing') await end.set({ state: error ? 'stopped' : 'done' }).execute();
  else await end.set({ state: 'ready', sheet_columns: columns && JSON.stringify(columns) }).execute();
}

/** Forgets an import that has not begun. Whoever holds its files then removes them. */
export const removeImport = (db: Db, id: string) =>
  db.deleteFrom('imports').where('id', '=', id).where('state', 'in', unstarted).execute();

/** Ends the imports whose process has gone or that were left for an hour, and forgets old ones. It seldom writes. */
export async function tidyImports(store: Store): Promise<void> {
  const { db } = store;
  const rows = await db
    .selectFrom('imports')
    .select(['id', 'version', 'state', 'touched_at', sql<number>`${secondsNow(store)} - alive_at`.as('silence')])
    .orderBy('touched_at', 'desc')
    .execute();
  for (const { touched_at, silence, ...run } of rows.filter(({ state }) => !ended.includes(state))) {
    const isSilent = Number(silence) > silentSeconds;
    if (run.state === 'importing' && isSilent) await endRun(db, run, wasInterrupted);
    else if (run.state !== 'importing' && (isSilent || touched_at < timestamp(-idleMs))) await removeImport(db, run.id);
  }
  for (const { id } of rows.filter(({ state }) => ended.includes(state)).slice(keptImports))
    await db.deleteFrom('imports').where('id', '=', id).execute();
}
