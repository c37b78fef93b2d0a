import { sql } from 'kysely';
import { originOf, otherName } from '../../leads/campaign-keys';
import { filterLeads } from '../../leads/queries/filter';
import { slicesOf } from '../../lib/slices';
import { type Db, dayMs, type Tables, timestamp } from '../../store/schema';
import type { Store } from '../../store/store';

export type ViewTotal = Tables['page_views'];
type Pair = Pick<ViewTotal, 'campaign' | 'source'>;

/** Anyone can put any name in a URL, so each day keeps at most this many unknown campaign and source pairs. */
export const campaignsPerDay = 200;

export const sumOfViews = (total: ViewTotal, earlier?: ViewTotal): ViewTotal =>
  earlier ? { ...total, views: total.views + earlier.views, visits: total.visits + earlier.visits } : total;

export async function addViews(store: Store, totals: ViewTotal[]): Promise<void> {
  await store.db.transaction().execute(async (trx) => {
    await store.lock(trx, ['page_views']);
    for (const day of new Set(totals.map((total) => total.day))) {
      const incoming = totals.filter((total) => total.day === day);
      await writeViews(trx, await applyDailyLimit(trx, day, incoming));
    }
  });
}

const keyOf = ({ campaign, source }: Pair) => `${campaign} ${source}`;

/**
 * Returns the totals to write. If the day is over `campaignsPerDay`, this deletes the rows of the excess pairs and
 * returns their views under "(other)".
 */
async function applyDailyLimit(trx: Db, day: string, incoming: ViewTotal[]): Promise<ViewTotal[]> {
  const stored = await trx
    .selectFrom('page_views')
    .select(['campaign', 'source', trx.fn.sum<number>('views').as('views')])
    .where('day', '=', day)
    .groupBy(['campaign', 'source'])
    .execute();
  if (new Set([...stored, ...incoming].map(keyOf)).size <= campaignsPerDay) return incoming;

  const known = await knownNames(trx);
  const withKnownNames = ({ campaign, source }: Pair) => ({
    campaign: known.campaigns.has(campaign) ? campaign : otherName,
    source: known.sources.has(source) ? source : otherName,
  });
  const isUnknown = (pair: Pair) => keyOf(withKnownNames(pair)) !== keyOf(pair);
  const kept = pairsToKeep(stored.filter(isUnknown), incoming.filter(isUnknown));
  const isExcess = (pair: Pair) => isUnknown(pair) && !kept.has(keyOf(pair));

  const displaced = stored.filter(isExcess).map(({ campaign, source }) => sql`(${campaign}, ${source})`);
  const deleted = displaced.length
    ? await trx
        .deleteFrom('page_views')
        .where('day', '=', day)
        .where(sql<boolean>`(campaign, source) in (values ${sql.join(displaced)})`)
        .returningAll()
        .execute()
    : [];
  return [...deleted, ...incoming].map((total) => (isExcess(total) ? { ...total, ...withKnownNames(total) } : total));
}

/**
 * Half of the places go to the most viewed pairs. New pairs come next, so that a real campaign still gets a place after
 * a flood of junk names.
 */
function pairsToKeep(stored: (Pair & { views: number })[], incoming: ViewTotal[]): Set<string> {
  const views = new Map<string, number>();
  for (const pair of [...stored, ...incoming])
    views.set(keyOf(pair), (views.get(keyOf(pair)) ?? 0) + Number(pair.views));
  const ranked = [...views].sort(([, one], [, other]) => other - one).map(([key]) => key);
  const latest = new Set(incoming.map(keyOf));
  const order = new Set([
    ...ranked.slice(0, campaignsPerDay / 2),
    ...ranked.filter((key) => latest.has(key)),
    ...ranked,
  ]);
  return new Set([...order].slice(0, campaignsPerDay));
}

/** The campaigns and sources known to be real: those in the team's links and mailings, and in recent leads. */
async function knownNames(db: Db) {
  const links = await db.selectFrom('campaign_links').select(['campaign', 'source']).distinct().execute();
  const mailings = await db.selectFrom('mailings').select(['article as utm_campaign', 'list as utm_source']).execute();
  const leads = await filterLeads(db, { held: false, since: timestamp(-30 * dayMs) })
    .select('source')
    .where('campaign', '!=', '')
    .orderBy('received_at', 'desc')
    .limit(2000)
    .execute();
  const pairs = [
    { campaign: '', source: '' },
    ...links,
    ...mailings.map(originOf),
    ...leads.map(({ source }) => originOf(JSON.parse(source))),
  ];
  return {
    campaigns: new Set(pairs.map(({ campaign }) => campaign)),
    sources: new Set(pairs.map(({ source }) => source)),
  };
}

async function writeViews(trx: Db, totals: ViewTotal[]): Promise<void> {
  // Merge totals with the same key first, because a PostgreSQL upsert may affect each row only once.
  const merged = new Map<string, ViewTotal>();
  for (const total of totals) {
    const key = `${total.path} ${keyOf(total)}`;
    merged.set(key, sumOfViews(total, merged.get(key)));
  }
  for (const rows of slicesOf([...merged.values()], 500)) {
    await trx
      .insertInto('page_views')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['day', 'path', 'campaign', 'source']).doUpdateSet({
          views: sql`page_views.views + excluded.views`,
          visits: sql`page_views.visits + excluded.visits`,
        }),
      )
      .execute();
  }
}
