import { CompiledQuery } from 'kysely';
import { expect, test } from 'vitest';
import { storeSampleLeads } from '../../test/support/sample-leads';
import { onEachDatabase, scratchStore } from '../../test/support/stores';
import { listSubscribers } from '../audience/queries/subscribers';
import { countLeads } from '../leads/queries/count';
import { eachLead, fieldNamesOf, listLeads } from '../leads/queries/read';
import { addDays, today } from '../lib/time-zones';
import { overviewOf } from '../reports/overview';
import { listEvents } from '../team/queries/audit';
import { dayMs, timestamp } from './schema';

const [since, middle, before] = [timestamp(-4 * dayMs), timestamp(-2 * dayMs), timestamp(-dayMs / 2)];
const filters = [
  { since, before },
  { since, held: false },
  { held: false, kind: 'lead' },
  { states: ['delivered'] },
  { needsAttention: true },
  { owner: null },
  { search: { text: 'sample', choices: [], notesOf: ['lead'] } },
];

async function filledStore(engine = 'sqlite') {
  const store = await scratchStore(engine);
  await storeSampleLeads(store, 1300);
  await store.db.updateTable('deliveries').set({ state: 'failed' }).where('lead_id', '<', '8').execute();
  return store;
}

async function idsOf(leads) {
  const ids = [];
  for await (const { id } of leads) ids.push(id);
  return ids;
}

/** How SQLite reaches the rows of each table in the queries that `read` makes: an index's condition, or SCAN. */
async function accessPaths(db, read) {
  const [nodes, executed] = [new Map(), []];
  const watcher = {
    transformQuery({ node, queryId }) {
      nodes.set(queryId, node);
      return node;
    },
    async transformResult({ result, queryId }) {
      executed.push(db.getExecutor().compileQuery(nodes.get(queryId), queryId));
      return result;
    },
  };
  await read(db.withPlugin(watcher));

  const paths = [];
  for (const { sql, parameters } of executed) {
    const { rows } = await db.executeQuery(CompiledQuery.raw(`explain query plan ${sql}`, parameters));
    const subqueries = new Set();
    for (const { detail, parent } of rows) {
      const [, step, table, condition] = /^(SCAN|SEARCH|CO-ROUTINE) (\w+)[^(]*(.*)/.exec(detail) ?? [];
      if (step === 'CO-ROUTINE') subqueries.add(`${parent} ${table}`);
      else if (step && !subqueries.has(`${parent} ${table}`)) paths.push(`${table} ${condition || step}`);
    }
  }
  return paths;
}

/** The access paths that start at neither a cursor nor an id, and so get slower as the table grows. */
const fromTheStart = (paths) => paths.filter((path) => !/\)[<>]\(|\((lead_)?id=\?/.test(path));

test('the report reads each table from its start only once', async () => {
  const { db } = await filledStore();
  const [zone, to] = ['UTC', today('UTC')];
  const origins = Array.from({ length: 1100 }, (_, n) => ({ path: `/${n}`, campaign: '', source: '' }));
  const lead = { kind: 'lead', outcome: 'open' };
  const fill = (table, rowOf) => db.insertInto(table).values(origins.map(rowOf)).execute();
  await fill('page_views', (origin) => ({ ...origin, day: to, views: 1 }));
  await fill('lead_totals', (origin) => ({ ...origin, ...lead, day: to, leads: 1 }));
  await fill('purged_leads', (origin) => ({ ...origin, ...lead, id: origin.path, received_at: middle }));
  await fill('form_opens', ({ path }) => ({ day: to, form: path, kind: 'lead', opens: 1 }));
  await db.insertInto('counting_starts').values({ at: middle }).execute();
  await fill('repeats', ({ path }) => ({ lead_id: path, earlier_id: `before ${path}` }));

  const paths = await accessPaths(db, (watched) => overviewOf(watched, { from: addDays(to, -9), to, zone }));

  expect(
    fromTheStart(paths)
      .map((path) => path.split(' ')[0])
      .sort(),
  ).toEqual([
    'campaign_links',
    'counting_starts',
    'form_opens',
    'lead_totals',
    'leads',
    'page_views',
    'purged_leads',
    'repeats',
  ]);
});

test('an export goes back to the start no more often for a long result than for a short one', async () => {
  const { db } = await filledStore();
  const restarts = async (filter) =>
    fromTheStart(
      await accessPaths(db, async (watched) => [
        await fieldNamesOf(watched, filter),
        await idsOf(eachLead(watched, filter)),
      ]),
    );
  const atFirst = [];
  for (const filter of filters) atFirst.push(await restarts(filter));
  await storeSampleLeads({ db }, 1300);
  for (const [index, filter] of filters.entries()) expect(await restarts(filter)).toEqual(atFirst[index]);
});

test.each([true, false])('a later page of a period starts at its cursor (oldest first: %s)', async (oldestFirst) => {
  const { db } = await scratchStore();
  const [period, paging] = [
    { since, before },
    { limit: 25, oldestFirst },
  ];
  const paths = await accessPaths(db, async (watched) => {
    await listLeads(watched, period, { ...paging, after: { receivedAt: middle, id: '' } });
    await listSubscribers(watched, period, { ...paging, after: { subscribedAt: middle, email: '', list: 'mssp' } });
    await listEvents(watched, period, { ...paging, key: [middle, ''] });
  });
  expect(paths).toHaveLength(5);
  expect(fromTheStart(paths)).toEqual([]);
});

onEachDatabase((engine) => {
  test('a reading in batches gives exactly what matches, in order', async () => {
    const { db } = await filledStore(engine);
    for (const filter of filters) {
      expect(await countLeads(db, filter)).toBeGreaterThan(500);
      const atOnce = await listLeads(db, filter, { limit: 2000, oldestFirst: true });
      expect(await idsOf(eachLead(db, filter))).toEqual(atOnce.map(({ id }) => id));
    }
  });

  test('a cursor outside a period does not widen it', async () => {
    const { db } = await filledStore(engine);
    for (const [oldestFirst, receivedAt] of [
      [true, '0'],
      [false, '9'],
    ]) {
      const page = (after) => listLeads(db, { since, before }, { limit: 3, oldestFirst, after });
      expect(await page({ receivedAt, id: '' })).toEqual(await page());
    }
  });
});
