import { mailboxKey } from './keys';
import type { Route } from './outbox';
import type { Lead } from './records';
import { clockSlackMs, type Db, dayMs, dueNow, timestamp } from './schema';

export const visitorMailKinds = ['acknowledgement', 'confirmation'] as const;
export type VisitorMailKind = (typeof visitorMailKinds)[number];

export const isVisitorMail = (name: string): name is VisitorMailKind => visitorMailKinds.some((kind) => kind === name);

export interface VisitorMail {
  lead: Lead;
  kind: VisitorMailKind;
}

/** The most mails of each kind that one mailbox gets in a day. */
export const mailsPerDay = 3;

const mailboxOf = ({ fields }: Lead) => mailboxKey(fields.email ?? '');

const queuedWithin = (db: Db, ms: number) =>
  db
    .selectFrom('visitor_mail')
    .where('queued_at', '>', timestamp(-ms))
    .where('queued_at', '<', timestamp(clockSlackMs));

/**
 * Drops the mails that pass their mailbox's cap. Those that pass the cap on all visitors' mail may be owed to real
 * people, so they are kept as failed, for a person to send. The caller keeps other writers out.
 */
export async function queueVisitorMail(trx: Db, mails: VisitorMail[], perHour: number): Promise<void> {
  if (mails.length === 0) return;
  const wanted = mails.map(({ lead, kind }) => ({ lead_id: lead.id, destination: kind, mailbox: mailboxOf(lead) }));
  const mailboxes = wanted.map(({ mailbox }) => mailbox);
  const counted = await queuedWithin(trx, dayMs)
    .select(['mailbox', 'destination'])
    .where('mailbox', 'in', mailboxes)
    .execute();
  const lastHour = await queuedWithin(trx, dayMs / 24)
    .select(trx.fn.countAll().as('count'))
    .where('state', 'in', ['pending', 'delivered', 'unconfirmed'])
    .executeTakeFirstOrThrow();

  const overCap = {
    state: 'failed',
    last_error: `Not sent: ${perHour} mails went to visitors in the hour before, which is VISITOR_MAILS_PER_HOUR.`,
  } as const;
  const rows = [];
  for (const mail of wanted) {
    const alike = counted.filter((other) => other.mailbox === mail.mailbox && other.destination === mail.destination);
    if (alike.length >= mailsPerDay) continue;
    counted.push(mail);
    const fits: boolean = Number(lastHour.count) + rows.length < perHour;
    rows.push({ ...mail, ...dueNow(), ...(!fits && overCap) });
  }
  if (rows.length) await trx.insertInto('visitor_mail').values(rows).execute();
}

export async function visitorMailOf(db: Db, leadId: string) {
  const rows = await db
    .selectFrom('visitor_mail')
    .select(['destination', 'state', 'last_error as lastError', 'updated_at as updatedAt', 'dismissed'])
    .where('lead_id', '=', leadId)
    .execute();
  return rows.map((row) => ({ ...row, dismissed: row.dismissed === 1 }));
}

/** Queues a failed or unconfirmed mail again, whatever the caps. False when it is in neither state. */
export async function resendVisitorMail(db: Db, route: Route): Promise<boolean> {
  const fresh = { ...dueNow(), attempts: 0, cut_offs: 0, last_error: null, dismissed: 0 } as const;
  return (await unsent(db, route).set(fresh).executeTakeFirstOrThrow()).numUpdatedRows > 0;
}

/** Stops a failed or unconfirmed mail from asking for attention. False when it is in neither state. */
export async function dismissVisitorMail(db: Db, route: Route): Promise<boolean> {
  return (await unsent(db, route).set({ dismissed: 1 }).executeTakeFirstOrThrow()).numUpdatedRows > 0;
}

const unsent = (db: Db, { leadId, destination }: Route) =>
  db
    .updateTable('visitor_mail')
    .where('lead_id', '=', leadId)
    .where('destination', '=', destination)
    .where('state', 'in', ['failed', 'unconfirmed']);
