import { createHash } from 'node:crypto';
import { type Db, type Tables, timestamp } from '../../store/schema';

export type CampaignLinkRow = Tables['campaign_links'];

/** Saving a link that already exists updates its time, which moves it to the top of the list. */
export async function saveLink(db: Db, link: Omit<CampaignLinkRow, 'id' | 'made_at'>): Promise<CampaignLinkRow> {
  const { path, campaign, source, medium, content } = link;
  const id = createHash('sha256')
    .update([path, campaign, source, medium, content].join(' '))
    .digest('hex')
    .slice(0, 32);
  const row = { ...link, id, made_at: timestamp() };
  await db
    .insertInto('campaign_links')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ made_at: row.made_at }))
    .execute();
  return row;
}

export const listLinks = (db: Db) => db.selectFrom('campaign_links').selectAll().orderBy('made_at', 'desc').execute();

export async function deleteLink(db: Db, id: string): Promise<void> {
  await db.deleteFrom('campaign_links').where('id', '=', id).execute();
}
