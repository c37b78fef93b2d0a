import { sql } from 'kysely';
import { originOf, otherName } from '../../leads/campaign-keys';
import { filterLeads } from '../../leads/queries/filter';
import { type Db, dayMs, type Tables, timestamp } from '../../store/schema';
import type { Store } from '../../store/store';

export type ViewTotal = Tables['page_views'];
type Pair = Pick<ViewTotal, 'campaign' | 'source'>;

/** Anyone can invent names, so a day keeps this many pairs of campaign and source that nothing vouches for. */
export const campaignsPerDay = 200;

export async function addViews(store: Store, totals: ViewTotal[]): Promise<void> {
  await store.db.transaction().execute(async (trx) => {
    await store.lock(trx, ['page_views']);
    for (const day of new Set(totals.map((total) => total.day))) {
      const fresh = totals.filter((total) => total.day === day);
      await writeViews(trx, await withRoomMade(trx, day, fresh));
    }
  });
}

const keyOf = ({ campaign, source }: Pair) => `${campaign} ${source}`;

/** Gives what to write. On a crowded day, the pairs that lose their place are taken out and counted as "(other)". */
async function withRoomMade(trx: Db, day: string, fresh: ViewTotal[]): Promise<ViewTotal[]> {
  const stored = await trx
    .selectFrom('page_views')
    .select(['campaign', 'source', trx.fn.sum<number>('views').as('views')])
    .where('day', '=', day)
    .groupBy(['campaign', 'source'])
    .execute();
  if (new Set([...stored, ...fresh].map(keyOf)).size <= campaignsPerDay) return fresh;

  const real = await realNames(trx);
  const vouched = ({ campaign, source }: Pair) => ({
    campaign: real.campaigns.has(campaign) ? campaign : otherName,
    source: real.sources.has(source) ? source : otherName,
  });
  const isDoubtful = (pair: Pair) => keyOf(vouched(pair)) !== keyOf(pair);
  const kept = pairsToKeep(stored.filter(isDoubtful), fresh.filter(isDoubtful));
  const isOut = (pair: Pair) => isDoubtful(pair) && !kept.has(keyOf(pair));

  const displaced = stored.filter(isOut).map(({ campaign, source }) => sql`(${campaign}, ${source})`);
  const taken = displaced.length
    ? await trx
        .deleteFrom('page_views')
        .where('day', '=', day)
        .where(sql<boolean>`(campaign, source) in (values ${sql.join(displaced)})`)
        .returningAll()
        .execute()
    : [];
  return [...taken, ...fresh].map((total) => (isOut(total) ? { ...total, ...vouched(total) } : total));
}

/** Half go to the most viewed pairs and the next to the newest, so that a real campaign can follow a flood of junk. */
function pairsToKeep(stored: (Pair & { views: number })[], fresh: ViewTotal[]): Set<string> {
  const views = new Map<string, number>();
  for (const pair of [...stored, ...fresh]) views.set(keyOf(pair), (views.get(keyOf(pair)) ?? 0) + Number(pair.views));
  const ranked = [...views].sort(([, one], [, other]) => other - one).map(([key]) => key);
  const latest = new Set(fresh.map(keyOf));
  const order = new Set([
    ...ranked.slice(0, campaignsPerDay / 2),
    ...ranked.filter((key) => latest.has(key)),
    ...ranked,
  ]);
  return new Set([...order].slice(0, campaignsPerDay));
}

/** The names in the team's own links and mailings, and in the latest leads that came by a campaign. */
async function realNames(db: Db) {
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
  // Merged first, because PostgreSQL's upsert may touch a row only once.
  const merged = new Map<string, ViewTotal>();
  for (const total of totals) {
    const key = `${total.path} ${keyOf(total)}`;
    merged.set(key, { ...total, views: total.views + (merged.get(key)?.views ?? 0) });
  }
  for (const rows = [...merged.values()]; rows.length; ) {
    await trx
      .insertInto('page_views')
      .values(rows.splice(0, 500))
      .onConflict((conflict) =>
        conflict
          .columns(['day', 'path', 'campaign', 'source'])
          .doUpdateSet({ views: sql`page_views.views + excluded.views` }),
      )
      .execute();
  }
}
