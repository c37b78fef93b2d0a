import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { onEachDatabase, scratchStore } from '../../test/support/stores';
import { contentMigrationSet, leadMigrationSet } from './migrate';
import { backedUpContentTables, backedUpTables, tablesLeftOut, tablesWithRule } from './tables';

const tablesOf = (db) => db.introspection.getTables();

onEachDatabase((engine) => {
  test('every table is backed up or left out on purpose: add a new one to tables.ts', async () => {
    const store = await scratchStore(engine);
    const names = [...(await tablesOf(store.db)), ...(await tablesOf(store.content))].map(({ name }) => name);
    const carried = Object.keys({ ...backedUpTables, ...backedUpContentTables });
    const decided = [...carried, ...Object.keys(tablesLeftOut), leadMigrationSet.table, contentMigrationSet.table];

    expect(names.filter((name) => !decided.includes(name))).toEqual([]);
    expect(names).toEqual(expect.arrayContaining(carried.filter((name) => backedUpContentTables[name] !== 'migrated')));
  });
});

test('a backed-up table has a key, follows the tables that it refers to, and is deleted with its lead if it has one', async () => {
  const { db } = await scratchStore();
  const order = Object.keys(backedUpTables);
  const withLead = [];
  for (const table of order) {
    const keys = await sql`select name from pragma_table_info(${table}) where pk`.execute(db);
    expect(keys.rows, table).not.toEqual([]);
    for (const link of (await sql`select * from pragma_foreign_key_list(${table})`.execute(db)).rows) {
      expect(order.slice(0, order.indexOf(table)), table).toContain(link.table);
      if (link.table === 'leads' && link.from === 'lead_id' && link.on_delete === 'CASCADE') withLead.push(table);
    }
  }
  expect(withLead).toEqual(tablesWithRule('with-lead'));
});
