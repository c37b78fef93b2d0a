import { sql } from 'kysely';
import { inPages } from '../../store/in-pages';
import type { Db, LeadRow, Tables } from '../../store/schema';
import { readFormRevisions } from './form-revisions';

// A correction, or a second registration for one event, is stored as a lead of its own, and counted with the first.

type Link = Tables['repeats'];
const linksPerInsert = 1000;

/** Call it in the transaction that stores these leads, once they are in. */
export async function linkRepeats(trx: Db, leads: LeadRow[]): Promise<void> {
  const corrections = leads.flatMap(({ id, source }): Link[] => {
    const { corrects } = JSON.parse(source);
    return corrects ? [{ lead_id: id, earlier_id: corrects }] : [];
  });
  const registrations = leads.filter(({ kind, email_key }) => kind === 'registration' && email_key);
  for (const links = [...corrections, ...(await registrationLinks(trx, registrations))]; links.length; ) {
    await trx
      .insertInto('repeats')
      .values(links.splice(0, linksPerInsert))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Links each to its neighbours in time on both sides, because a restored or spooled one may not be the latest. */
async function registrationLinks(trx: Db, added: LeadRow[]): Promise<Link[]> {
  if (added.length === 0) return [];
  const ids = new Set(added.map(({ id }) => id));
  const theirs = await trx
    .selectFrom('leads')
    .select(['id', 'kind', 'email_key', 'form', 'form_revision'])
    .where('email_key', 'in', [...new Set(added.map(({ email_key }) => email_key))])
    .orderBy('received_at')
    .orderBy('id')
    .execute();
  const revisions = theirs.map(({ form_revision }) => form_revision);
  const forms = await readFormRevisions(trx, revisions);

  const latest = new Map<string, string>();
  const links: Link[] = [];
  for (const { id, email_key, form, form_revision } of theirs.filter(({ kind }) => kind === 'registration')) {
    // As in `eventOf`, an event with another title is another event.
    const seat = JSON.stringify([email_key, form, forms.get(form_revision ?? '')?.event?.title]);
    const earlier = latest.get(seat);
    if (earlier && (ids.has(id) || ids.has(earlier))) links.push({ lead_id: id, earlier_id: earlier });
    latest.set(seat, id);
  }
  return links;
}

/** For each lead that repeats another or is repeated, the ids of all that count as one with it. They share one array. */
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

/** An answer to a lead also answers the earlier ones that it repeats. A later one may ask something new, so it waits. */
export async function answerRepeated(db: Db, id: string): Promise<void> {
  await sql`
    with recursive earlier (id) as (
      select earlier_id from repeats where lead_id = ${id}
      union select earlier_id from repeats join earlier on lead_id = earlier.id
    )
    update leads set (answered_at, answered_by) = (select answered_at, answered_by from leads where id = ${id})
    where id in (select id from earlier) and answered_at is null and held = 0`.execute(db);
}
