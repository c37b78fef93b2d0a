import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { pdf } from '../../test/support/resumes';
import { sampleLead, storeSampleLeads } from '../../test/support/sample-leads';
import { allLeads } from '../../test/support/server';
import { onEachDatabase, scratchEnv, scratchFolder, scratchStore, storeAt } from '../../test/support/stores';
import { application, newLead } from '../../test/support/submissions';
import { confirmSubscription, endSubscription, signUp, subscriptionOf } from '../audience/queries/subscriber-writes';
import { listSubscribers, purgeLapsedSubscribers } from '../audience/queries/subscribers';
import { createSignedLinks } from '../intake/signed-links';
import { insertLeads } from '../leads/queries/insert';
import { readResume } from '../leads/queries/read';
import { deletePerson } from '../privacy/queries/erasures';
import { appendRevisions } from '../publishing/queries/revisions';
import { addViews } from '../reports/queries/page-views';
import { loadSettings } from '../settings/settings';
import { migrations } from '../store/migrations';
import { timestamp } from '../store/schema';
import { backedUpContentTables, backedUpTables } from '../store/tables';
import { deletePasskey, listPasskeys, saveUser } from '../team/queries/users';
import { backUp } from './backup';
import { restore } from './restore';

async function backupOf(env) {
  const file = join(scratchFolder(), 'backup.db');
  await backUp(loadSettings(env), file);
  return file;
}

async function everyRow(store) {
  const rows = {};
  for (const [db, tables] of [
    [store.db, backedUpTables],
    [store.content, backedUpContentTables],
  ]) {
    for (const table of Object.keys(tables).filter((name) => tables[name] !== 'migrated')) {
      rows[table] = (await db.selectFrom(table).selectAll().execute()).map((row) => JSON.stringify(row)).sort();
    }
  }
  return rows;
}

const publish = async (store, ...versions) =>
  appendRevisions(
    store,
    null,
    versions.map((data) => ({ path: 'pages/sample.yaml', data, shipped_hash: null, as_shipped: 0, author: 'Sample' })),
  );

const emails = async (store) => (await allLeads(store)).map(({ fields }) => fields.email).sort();

onEachDatabase((engine) => {
  test('every row comes through a backup unchanged, to SQLite and back, however often it is restored', async () => {
    const env = await scratchEnv(engine);
    const store = await storeAt(env);
    await storeSampleLeads(store, 450);
    const applications = await Promise.all(
      [1, 2, 3].map((n) => newLead(application(new File([pdf(900, n)], 'a.pdf')))),
    );
    await insertLeads(store.db, applications);
    await signUp(store.db, applications[0], 'mssp', true);
    await addViews(store, [{ day: '2025-01-01', path: '/', campaign: '', source: '', views: 3, visits: 1 }]);
    await deletePerson(store, 'sample.9@example.com');
    await publish(store, { title: 'नमस्ते' }, null);
    await store.content
      .insertInto('media_files')
      .values({ hash: 'h', content: Buffer.from([0, 255]) })
      .execute();
    const original = await everyRow(store);

    const onSqlite = await scratchEnv();
    expect(await restore(await storeAt(onSqlite), await backupOf(env))).toMatchObject({ leads: 452, revisions: 2 });
    const [back, file] = [await scratchStore(engine), await backupOf(onSqlite)];
    await restore(back, file);

    expect(await restore(back, file)).toEqual({ leads: 0, erased: 0, unconfirmed: 0, revisions: 0, notices: [] });
    expect(await everyRow(back)).toEqual(original);
  });

  test('people erased since a backup stay erased, also in a store that a later backup was restored to', async () => {
    const env = await scratchEnv(engine);
    const store = await storeAt(env);
    const [erased, purgedFirst, other] = [1, 2, 3].map(sampleLead);
    await insertLeads(store.db, [erased, purgedFirst, other]);
    await signUp(store.db, erased, 'mssp', false);
    const older = await backupOf(env);
    await store.db.deleteFrom('leads').where('id', '!=', erased.id).execute();
    for (const email of ['Sample.1@EXAMPLE.com', 'sample.2@example.com']) await deletePerson(store, email);
    const returned = { ...sampleLead(1), receivedAt: timestamp(1000) };
    await insertLeads(store.db, [returned]);
    const [newer, fresh] = [await backupOf(env), await scratchStore(engine)];
    await restore(fresh, newer);

    for (const target of [store, fresh]) {
      expect(await restore(target, older)).toMatchObject({ leads: 1, erased: 2 });
      expect((await allLeads(target)).map(({ id }) => id)).toEqual([other.id, returned.id]);
      expect(await target.db.selectFrom('subscribers').selectAll().execute()).toEqual([]);
    }
    expect(readFileSync(newer, 'latin1')).not.toMatch(/sample\.2@/i);
  });

  test('someone who left a list after the backup stays off it, and someone who came back before it stays on', async () => {
    const env = await scratchEnv(engine);
    const store = await storeAt(env);
    const [leaver, returner] = [sampleLead(1), sampleLead(2)];
    await insertLeads(store.db, [leaver, returner]);
    const rowOf = (lead) => subscriptionOf(store.db, lead, 'mssp');
    for (const lead of [leaver, returner]) await signUp(store.db, lead, 'mssp', false);
    await endSubscription(store.db, (await rowOf(returner)).unsubscribe_token);
    await signUp(store.db, { ...returner, receivedAt: timestamp(1000) }, 'mssp', true);
    await confirmSubscription(store.db, (await rowOf(returner)).confirm_token);
    const file = await backupOf(env);
    await endSubscription(store.db, (await rowOf(leaver)).unsubscribe_token);
    await store.db.deleteFrom('leads').execute();
    await purgeLapsedSubscribers(store.db, timestamp(1000));
    const fresh = await scratchStore(engine);

    for (const target of [store, fresh]) await restore(target, file);

    const listed = async ({ db }) => (await listSubscribers(db, {}, { limit: 9 })).map(({ email }) => email).sort();
    expect(await listed(store)).toEqual([returner.fields.email]);
    expect(await listed(fresh)).toEqual([leaver.fields.email, returner.fields.email]);
  });

  test('a passkey comes with its owner to a new store, but one that was removed does not come back', async () => {
    const env = await scratchEnv(engine);
    const [store, empty] = [await storeAt(env), await scratchStore(engine)];
    await saveUser(store.db, { id: 'asha', name: 'Asha', email: 'asha@vendor.example', roles: ['admin'] });
    const key = { public_key: 'k', credential_id: 'c', counter: 0, device_type: 'singleDevice', backed_up: 0 };
    await store.db
      .insertInto('passkeys')
      .values({ id: 'phone', user_id: 'asha', ...key })
      .execute();
    const file = await backupOf(env);
    await deletePasskey(store.db, 'asha', 'phone');

    for (const each of [store, empty]) await restore(each, file);
    expect(await listPasskeys(store.db, 'asha')).toEqual([]);
    expect(await listPasskeys(empty.db, 'asha')).toMatchObject([{ id: 'phone' }]);
  });

  test('a restore that fails half-way leaves whole leads and no copy, and a second one finishes it', async () => {
    const source = await scratchEnv();
    await storeSampleLeads(await storeAt(source), 300);
    const [file, env] = [await backupOf(source), await scratchEnv(engine)];
    const store = await storeAt(env);
    const names = readdirSync(env.DATA_DIR);
    // Only the newest leads have failed deliveries, so the last step breaks this after inserting its leads.
    await sql`alter table deliveries add column trap integer constraint trap check (trap is not null or state != 'failed')`.execute(
      store.db,
    );

    await expect(restore(store, file)).rejects.toThrow('trap');

    const soFar = await allLeads(store);
    expect(soFar).toHaveLength(200);
    expect(soFar.filter((lead) => !lead.held && lead.deliveries.length === 0)).toEqual([]);
    expect(readdirSync(env.DATA_DIR)).toEqual(names);
    await sql`alter table deliveries drop column trap`.execute(store.db);
    expect(await restore(store, file)).toMatchObject({ leads: 100 });
  });

  test('download links from the backup and from the new store both open, also after a second move', async () => {
    const form = { revision: '0123456789abcdef' };
    const links = [];
    let backup: string | undefined;
    for (const _move of [0, 1, 2]) {
      const env = await scratchEnv(engine);
      const store = await storeAt(env);
      const passes = createSignedLinks(store);
      links.push(await passes.issue(form));
      if (backup) await restore(store, backup);
      await passes.loadKeys();
      expect(await Promise.all(links.map(passes.read))).toMatchObject(links.map(() => ({ subject: form.revision })));
      backup = await backupOf(env);
    }
    expect(await createSignedLinks(await scratchStore()).read(links[0])).toBeUndefined();
  });

  test('a backup of version 1 restores whole, and is not changed', async () => {
    const file = join(scratchFolder(), 'old.db');
    writeVersion1(file);
    const [bytes, store] = [readFileSync(file), await scratchStore(engine)];

    expect(await restore(store, file)).toEqual({ leads: 1, erased: 0, unconfirmed: 1, revisions: 0, notices: [] });

    expect(await emails(store)).toEqual(['k@example.com']);
    expect(String(await readResume(store.db, 'a'))).toBe('%PDF');
    expect(await store.db.selectFrom('subscribers').selectAll().execute()).toMatchObject([{ lead_id: 'a' }]);
    expect(await store.db.selectFrom('desk_state').selectAll().execute()).toEqual([{ name: 'token', value: 'sample' }]);
    expect(bytes.equals(readFileSync(file))).toBe(true);
  });
});

test('a backup does not migrate the store, so the version that wrote the store can read both', async () => {
  const env = await scratchEnv();
  const live = join(env.DATA_DIR, 'leads.db');
  writeVersion1(live);

  for (const file of [await backupOf(env), live]) {
    const database = new Database(file);
    expect(database.prepare('select name from migrations order by name').pluck().all()).toEqual(version1);
    expect(database.prepare('select id from leads').pluck().all()).toEqual(['a']);
    database.close();
  }
});

const version1 = ['001-leads', '002-mail', '003-desk'];

/** Written in SQL, so that changes to the code cannot change this fixture. */
function writeVersion1(file) {
  const at = '2025-01-02T03:04:05.006Z';
  const statements = [
    'create table migrations (name text primary key, applied_at text not null)',
    ...version1.flatMap((name) => [
      ...migrations[name]('sqlite'),
      `insert into migrations values ('${name}', '${at}')`,
    ]),
    `insert into leads values ('a', 'career', 'Career Application', 'application', '${at}', null, 0,
      '{"email":"k@example.com"}', '{}', '{}', 'cv.pdf', 4, null, 'hash', 'k@example.com', 'k@example.com', '', '')`,
    `insert into resumes values ('a', x'25504446')`,
    `insert into deliveries values ('a', 'zoho', 'pending', 1, 0, '${at}', '${at}', null, 'Down.', '${at}')`,
    `insert into subscribers values ('k@example.com', 'mssp', 'k@example.com', 'confirmed', 'a', '{}', '${at}',
      '${at}', null, 'c', 'u')`,
    `insert into desk_state values ('token', 'sample')`,
  ];
  new Database(file).exec(statements.join(';')).close();
}
