import { allAttempts, archiveEarlierSends } from '../../leads/queries/earlier-sends';
import { recordLeadEvents, resentEvent } from '../../leads/queries/events';
import { markWorkedOn } from '../../leads/queries/update';
import { mailboxKey } from '../../store/keys';
import type { Lead, LeadActor, Route } from '../../store/records';
import { clockSlackMs, type Db, dayMs, dueNow, timestamp } from '../../store/schema';

export const visitorMailKinds = ['acknowledgement', 'confirmation'] as const;
export type VisitorMailKind = (typeof visitorMailKinds)[number];

export const isVisitorMail = (name: string): name is VisitorMailKind => visitorMailKinds.some((kind) => kind === name);

/** Take this lock before queueing mail to visitors, so that concurrent requests cannot exceed a mailbox's daily cap. */
export const visitorMailLock = 'mail to visitors';

export interface VisitorMail {
  lead: Pick<Lead, 'id' | 'fields'>;
  kind: VisitorMailKind;
}

/** The most mails of each kind that one mailbox gets in a day. */
export const mailsPerDay = 3;

const withheld = {
  state: 'withheld',
  last_error: `This address already had ${mailsPerDay} such mails within a day. The limit stops a stranger from flooding it through a form.`,
} as const;

/**
 * Mail over a mailbox's daily cap is withheld, not delayed. Otherwise a stranger could queue endless mail to someone.
 */
export async function queueVisitorMail(trx: Db, mails: VisitorMail[]): Promise<void> {
  if (mails.length === 0) return;
  const requested = mails.map(({ lead, kind }) => ({
    lead_id: lead.id,
    destination: kind,
    mailbox: mailboxKey(lead.fields.email ?? ''),
  }));
  const mailboxes = requested.map(({ mailbox }) => mailbox);
  const recent = await trx
    .selectFrom('visitor_mail')
    .select(['mailbox', 'destination'])
    .where('mailbox', 'in', mailboxes)
    .where('queued_at', '>', timestamp(-dayMs))
    .where('queued_at', '<', timestamp(clockSlackMs))
    .where('state', '!=', 'withheld')
    .execute();

  const rows = requested.map((mail) => {
    const sameMailbox = recent.filter(
      (other) => other.mailbox === mail.mailbox && other.destination === mail.destination,
    );
    recent.push(mail);
    return { ...mail, ...dueNow(), ...(sameMailbox.length >= mailsPerDay && withheld) };
  });
  await trx
    .insertInto('visitor_mail')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export const pendingVisitorMail = (db: Db) =>
  db.selectFrom('visitor_mail').where('state', '=', 'pending').where('destination', 'in', visitorMailKinds);

export const isVisitorMailDue = async (db: Db) =>
  Boolean(
    await pendingVisitorMail(db).select('lead_id').where('due_at', '<=', timestamp()).limit(1).executeTakeFirst(),
  );

export async function visitorMailOf(db: Db, leadId: string) {
  const rows = await db
    .selectFrom('visitor_mail')
    .select([
      'destination',
      'state',
      allAttempts('visitor_mail'),
      'last_error as lastError',
      'updated_at as updatedAt',
      'dismissed',
      'claim',
    ])
    .where('lead_id', '=', leadId)
    .orderBy('destination')
    .execute();
  return rows.map(({ claim, ...row }) => ({ ...row, dismissed: row.dismissed === 1, isUnderWay: claim !== null }));
}

const unsentStates = ['failed', 'unconfirmed', 'withheld'] as const;

/** Requeues a failed, unconfirmed or withheld mail, ignoring the daily cap. Returns false for any other state. */
export const resendVisitorMail = (db: Db, route: Route, by: LeadActor): Promise<boolean> =>
  db.transaction().execute(async (trx) => {
    // This write comes first because it locks the lead's row, which serialises concurrent resends.
    await markWorkedOn(trx, [route.leadId]);
    await archiveEarlierSends(trx, 'visitor_mail', [route], ['failed', 'unconfirmed']);
    const fresh = { ...dueNow(), attempts: 0, cut_offs: 0, last_error: null, dismissed: 0 } as const;
    if (!(await updateUnsent(trx, route).set(fresh).executeTakeFirstOrThrow()).numUpdatedRows) return false;
    await recordLeadEvents(trx, by, [resentEvent(route)]);
    return true;
  });

/** Marks an unsent mail as needing no attention. Returns false if the mail is delivered or pending. */
export async function dismissVisitorMail(db: Db, route: Route): Promise<boolean> {
  await markWorkedOn(db, [route.leadId]);
  return (await updateUnsent(db, route).set({ dismissed: 1 }).executeTakeFirstOrThrow()).numUpdatedRows > 0;
}

const updateUnsent = (db: Db, { leadId, destination }: Route) =>
  db
    .updateTable('visitor_mail')
    .where('lead_id', '=', leadId)
    .where('destination', '=', destination)
    .where('state', 'in', unsentStates);

export const visitorMailLabels: Record<VisitorMailKind, string> = {
  acknowledgement: 'Acknowledgement',
  confirmation: 'Request to confirm',
};
