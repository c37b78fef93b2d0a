import { forgetCrmRecords, samePeople } from '../../delivery/queries/crm-records';
import { slicesOf } from '../../lib/slices';
import type { Db } from '../../store/schema';

const idsPerQuery = 500;

/**
 * Removes the links to the CRM of an erased person's leads, and those of purged leads that lead to the same person there.
 * Returns the ids of those purged leads.
 */
export async function forgetPersonInCrm(db: Db, leadIds: string[]): Promise<string[]> {
  const purgedIds: string[] = [];
  for (const ids of slicesOf(leadIds, idsPerQuery)) {
    const own = await db.selectFrom('crm_records').selectAll().where('lead_id', 'in', ids).execute();
    const purged = await samePeople(db, own)
      .innerJoin('purged_leads', 'purged_leads.id', 'lead_id')
      .select('lead_id')
      .execute();
    purgedIds.push(...purged.map(({ lead_id }) => lead_id));
    await forgetCrmRecords(db, [...ids, ...purgedIds]);
  }
  return purgedIds;
}

/** Removes the links of purged leads that arrived before this time. */
export async function purgeCrmRecords(db: Db, before: string): Promise<void> {
  await db
    .deleteFrom('crm_records')
    .where('received_at', '<', before)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('leads').select('id').whereRef('id', '=', 'lead_id'))),
    )
    .execute();
}
