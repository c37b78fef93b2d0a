import { sql } from 'kysely';
import { slicesOf } from '../../lib/slices';
import { inPages } from '../../store/in-pages';
import type { LeadActor } from '../../store/records';
import type { Db, LeadRow, Tables } from '../../store/schema';
import { recordLeadEvents } from './events';
import { readFormRevisions } from './form-revisions';

// A repeat is a correction, or a second registration for the same event. It is stored as a separate lead and linked to
// the earlier one, so that they are counted once.

type Link = Tables['repeats'];
const linksPerInsert = 1000;

/** Records which of these leads are repeats. Call this after inserting them, in the same transaction. */
export async function linkRepeats(trx: Db, leads: LeadRow[]): Promise<void> {
  const corrections = leads.flatMap(({ id, source }): Link[] => {
    const { corrects } = JSON.parse(source);
    return corrects ? [{ lead_id: id, earlier_id: corrects }] : [];
  });
  const registrations = leads.filter(({ kind, email_key }) => kind === 'registration' && email_key);
  const links = [...corrections, ...(await registrationLinks(trx, registrations))];
  for (const batch of slicesOf(links, linksPerInsert)) {
    await trx
      .insertInto('repeats')
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/**
 * Links each new registration to the same person's previous and next ones for that event. There can be a next one,
 * because restored and spooled leads are stored out of order.
 */
async function registrationLinks(trx: Db, added: LeadRow[]): Promise<Link[]> {
  if (added.length === 0) return [];
  const ids = new Set(added.map(({ id }) => id));
  const sameSenders = await trx
    .selectFrom('leads')
    .leftJoin('form_revisions', 'form_revisions.id', 'form_revision')
    .select(['leads.id', 'kind', 'email_key', 'form', 'form_revision', 'event_id'])
    .where('email_key', 'in', [...new Set(added.map(({ email_key }) => email_key))])
    .orderBy('received_at')
    .orderBy('leads.id')
    .execute();
  const revisions = sameSenders.map(({ form_revision }) => form_revision);
  const forms = await readFormRevisions(trx, revisions);

  const latest = new Map<string, string>();
  const links: Link[] = [];
  for (const { id, email_key, form, form_revision, event_id } of sameSenders.filter(
    ({ kind }) => kind === 'registration',
  )) {
    // Only a lead from an old backup has an event that is not recorded yet. Its title then has to do.
    const registrationKey = JSON.stringify([email_key, form, event_id ?? forms.get(form_revision ?? '')?.event?.title]);
    const earlier = latest.get(registrationKey);
    if (earlier && (ids.has(id) || ids.has(earlier))) links.push({ lead_id: id, earlier_id: earlier });
    latest.set(registrationKey, id);
  }
  return links;
}

/** Maps each linked lead's id to the ids of its whole group of repeats. Members of a group share the same array. */
export async function readRepeatGroups(db: Db): Promise<Map<string, string[]>> {
  const groups = new Map<string, string[]>();
  for await (const links of inPages(db.selectFrom('repeats').selectAll(), { key: ['lead_id', 'earlier_id'] })) {
    for (const { lead_id, earlier_id } of links) {
      const [one, other] = [groups.get(lead_id) ?? [lead_id], groups.get(earlier_id) ?? [earlier_id]];
      if (one === other) continue;
      const [smaller, larger] = one.length < other.length ? [one, other] : [other, one];
      for (const id of smaller) {
        larger.push(id);
        groups.set(id, larger);
      }
      groups.set(lead_id, larger).set(earlier_id, larger);
    }
  }
  return groups;
}

/**
 * Marks the earlier leads that this one repeats as answered too. Later repeats stay open: they may ask something new.
 */
export async function markRepeatsAnswered(trx: Db, by: LeadActor, id: string): Promise<void> {
  const { rows } = await sql<{ id: string }>`
    with recursive earlier (id) as (
      select earlier_id from repeats where lead_id = ${id}
      union select earlier_id from repeats join earlier on lead_id = earlier.id
    )
    update leads set (answered_at, answered_by) = (select answered_at, answered_by from leads where id = ${id})
    where id in (select id from earlier) and answered_at is null and held = 0
    returning id`.execute(trx);
  await recordLeadEvents(
    trx,
    by,
    rows.map(({ id }) => ({ leadId: id, action: 'answered' })),
  );
}
