import { sql } from 'kysely';
import { groupBy } from '../../lib/group-by';
import { emailKey } from '../../store/keys';
import type { InboxLead } from '../../store/records';
import type { Db } from '../../store/schema';
import { filterLeads, type LeadFilter } from './filter';

/** Only a company's newest leads are read, so that a flood from one domain does not slow a list down. */
const leadsPerDomain = 100;

/**
 * Finds who else at each lead's company has written, among the leads that match `visible`. Maps a lead's id to the id of
 * each colleague's last lead, newest first. Held leads and spam do not count, since anyone can type any address.
 */
export async function colleaguesOf(db: Db, leads: InboxLead[], visible: LeadFilter): Promise<Map<string, string[]>> {
  const atCompanies = leads.filter(({ mailbox, mailDomain }) => mailbox === 'company' && mailDomain);
  if (atCompanies.length === 0) return new Map();
  const queries = [...new Set(atCompanies.map(({ mailDomain }) => mailDomain))].map((domain) => {
    const newest = filterLeads(db, { ...visible, domain })
      .select(['id', 'email_key', 'mail_domain', 'received_at'])
      .select(sql<number>`case when held = 1 or outcome = 'spam' then 1 else 0 end`.as('doubtful'))
      .orderBy('received_at', 'desc')
      .limit(leadsPerDomain);
    return db.selectFrom(newest.as('newest')).selectAll().where('doubtful', '=', 0);
  });
  const rows = await queries.reduce((all, next) => all.unionAll(next)).execute();
  rows.sort((one, other) => other.received_at.localeCompare(one.received_at));
  const byDomain = groupBy(rows, (row) => row.mail_domain);

  return new Map(
    atCompanies.map(({ id, mailDomain, fields }) => {
      const byPerson = groupBy(byDomain.get(mailDomain) ?? [], (row) => row.email_key);
      byPerson.delete(emailKey(fields.email ?? ''));
      return [id, [...byPerson.values()].flatMap(([last]) => last?.id ?? [])];
    }),
  );
}

/** Sets `colleagueCount` on the rows of a list. */
export async function withColleagueCounts(db: Db, leads: InboxLead[], visible: LeadFilter): Promise<InboxLead[]> {
  const colleagues = await colleaguesOf(db, leads, visible);
  return leads.map((lead) => ({ ...lead, colleagueCount: colleagues.get(lead.id)?.length ?? 0 }));
}
