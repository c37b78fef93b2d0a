import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { allLeads } from '../../test/support/server';
import { onEachDatabase, scratchEnv, storeAt } from '../../test/support/stores';
import { claimDue } from '../delivery/queries/outbox';
import { readResume } from '../leads/queries/read';
import { leads } from './migrations/001-leads';
import { connectPostgres } from './postgres';
import { connectSqlite } from './sqlite';

const at = '2025-01-02T03:04:05.006Z';
const consent = { method: 'notice', wording: 'We use these details.', policyDate: '2025-01-01', at };

/** What the first version wrote, in SQL so that it cannot drift with the code. */
const firstVersion = (engine) => [
  'create table migrations (name text primary key, applied_at text not null)',
  `insert into migrations values ('001-leads', '${at}')`,
  ...leads(engine),
  `insert into leads values ('a', 'career', 'Career Application', 'application', '${at}', null, 0,
    '{"name":"கவிதா","email":"k@example.com"}', '{"page":"/careers"}', '${JSON.stringify(consent)}',
    'cv.pdf', 4, null, 'hash', 'k@example.com', 'கவிதா k@example.com', '/careers', '')`,
  `insert into resumes values ('a', ${engine === 'postgres' ? "'%PDF'" : "x'25504446'"})`,
  `insert into deliveries values ('a', 'zoho', 'pending', 1, 0, '${at}', '${at}', null, 'Down.', '${at}')`,
  "insert into page_views values ('2025-01-02', '/careers', 'Spring', 3)",
];

onEachDatabase((engine) => {
  test('a store written by the first version opens whole, and its deliveries go on', async () => {
    const env = await scratchEnv(engine);
    const old = engine === 'postgres' ? connectPostgres(env.DATABASE_URL) : await connectSqlite(env.DATA_DIR);
    for (const statement of firstVersion(engine)) await sql.raw(statement).execute(old.db);
    await old.close();

    const store = await storeAt(env);
    expect(await allLeads(store)).toMatchObject([
      {
        id: 'a',
        form: 'career',
        receivedAt: at,
        fields: { name: 'கவிதா', email: 'k@example.com' },
        source: { page: '/careers' },
        consent,
        resume: { name: 'cv.pdf', bytes: 4 },
        deliveries: [{ destination: 'zoho', state: 'pending', lastError: 'Down.' }],
      },
    ]);
    expect(String(await readResume(store.db, 'a'))).toBe('%PDF');
    expect(await store.db.selectFrom('page_views').selectAll().execute()).toEqual([
      { day: '2025-01-02', path: '/careers', campaign: 'Spring', source: '(unknown)', views: 3, visits: 0 },
    ]);
    expect(await claimDue(store, 'zoho', { limit: 1, leaseMs: 1000 })).toMatchObject([{ leadId: 'a', attempts: 2 }]);
  });
});
