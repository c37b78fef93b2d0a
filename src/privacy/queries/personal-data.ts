import type { ExpressionBuilder } from 'kysely';
import { listMailTo } from '../../audience/queries/mailings';
import { emailKey } from '../../store/keys';
import { listMail } from '../../store/mail-schema';
import type { Db, Tables } from '../../store/schema';
import type { SpooledLead } from '../../store/spool';
import type { Store } from '../../store/store';
import { userIdOf } from '../../team/queries/users';

/** What the store holds about one person. */
export interface PersonalDataSummary {
  leads: number;
  resumes: number;
  subscriptions: number;
  /** Other addresses on a form that they sent twice, such as a mistyped one. Only those submissions are counted. */
  otherAddresses: string[];
  /** They are on the team, or were removed from it and their name is still kept. */
  colleague: 'current' | 'former' | null;
  /** Where their details were, or may have been, sent. */
  destinations: string[];
}

/** Enough of a stored or spooled lead to tell whose it is. */
export interface Version {
  id: string;
  email: string;
  receivedAt: string;
  submissionId: string | null;
  /** The lead that it corrects, which may have been purged. */
  corrects?: string;
  hasResume: boolean;
}

const spooledVersion = ({ id, fields, receivedAt, submissionId, resume }: SpooledLead): Version => ({
  id,
  receivedAt,
  submissionId,
  email: emailKey(fields.email ?? ''),
  hasResume: Boolean(resume),
});

async function storedVersions(db: Db, column: 'email_key' | 'submission_id' | 'id', values: string[]) {
  if (values.length === 0) return [];
  const rows = await db
    .selectFrom('leads')
    .select(['id', 'email_key as email', 'received_at as receivedAt', 'submission_id as submissionId'])
    .select(['source', 'resume_name'])
    .where(column, 'in', values)
    .execute();
  return rows.map(
    ({ source, resume_name, ...row }): Version => ({
      ...row,
      corrects: JSON.parse(source).corrects,
      hasResume: resume_name !== null,
    }),
  );
}

/** The leads under an address, with the other versions of each: those that it corrects, and those that correct it. */
export async function versionsOf(db: Db, email: string, spooled: SpooledLead[]): Promise<Version[]> {
  const waiting = spooled.map(spooledVersion);
  const found = new Map<string, Version>();
  let latest = [
    ...(await storedVersions(db, 'email_key', [emailKey(email)])),
    ...waiting.filter((lead) => lead.email === emailKey(email)),
  ];
  while (latest.length) {
    // In parts, because a statement takes only so many values.
    const part = latest.splice(0, 500).filter(({ id }) => !found.has(id));
    for (const version of part) found.set(version.id, version);
    const submissions = part.flatMap(({ submissionId }) => submissionId ?? []);
    latest = latest.concat(
      await storedVersions(db, 'submission_id', submissions),
      await storedVersions(
        db,
        'id',
        part.flatMap(({ corrects }) => corrects ?? []),
      ),
      waiting.filter(({ submissionId }) => submissionId && submissions.includes(submissionId)),
    );
  }
  return [...found.values()];
}

export const otherThan = (email: string, versions: Version[]) =>
  versions.filter((version) => version.email !== emailKey(email));

/** Never empty, since PostgreSQL refuses an empty list. */
const otherIds = (email: string, versions: Version[]) => ['', ...otherThan(email, versions).map(({ id }) => id)];

/** The condition on a person's leads, by which they are both counted and erased. */
export const isTheirs = (email: string, versions: Version[]) => (lead: ExpressionBuilder<Tables, 'leads'>) =>
  lead('email_key', '=', emailKey(email)).or('id', 'in', otherIds(email, versions));

/** Their own, and any that a mistyped sign-up began. Once the owner of that other address has acted on it, it is theirs. */
export function subscriptionsOf(db: Db, email: string, versions: Version[]) {
  return db
    .selectFrom('subscribers')
    .selectAll()
    .where((row) =>
      row.or([
        row('email_key', '=', emailKey(email)),
        row('lead_id', 'in', otherIds(email, versions))
          .and('state', 'in', ['pending', 'unverified'])
          .and('subscribed_at', '=', row.selectFrom('leads').select('received_at').whereRef('id', '=', 'lead_id')),
      ]),
    )
    .execute();
}

/** A colleague's row, also after their removal, until they are erased. */
export const colleagueAt = (db: Db, email: string) =>
  db
    .selectFrom('users')
    .select(['id', 'name', 'email', 'created_at as addedAt', 'removed_at as removedAt'])
    .where('id', '=', userIdOf(email))
    .where('email', '=', emailKey(email))
    .executeTakeFirst();

export const actionsBy = (db: Db, userId: string) =>
  db.selectFrom('audit_events').select(['at', 'action']).where('actor_id', '=', userId).orderBy('at').execute();

export async function tally(db: Db, email: string, versions: Version[]): Promise<PersonalDataSummary> {
  const others = otherThan(email, versions);
  const theirs = db.selectFrom('leads').select('id').where(isTheirs(email, versions));
  const sentFrom = (outbox: 'deliveries' | 'visitor_mail') =>
    db.selectFrom(outbox).select('destination').where('lead_id', 'in', theirs);
  const deliveries = await sentFrom('deliveries').union(sentFrom('visitor_mail')).orderBy('destination').execute();
  const mailed = (await listMailTo(db, email)).length > 0;
  const colleague = await colleagueAt(db, email);
  return {
    leads: versions.length,
    resumes: versions.filter(({ hasResume }) => hasResume).length,
    subscriptions: (await subscriptionsOf(db, email, versions)).length,
    otherAddresses: [...new Set(others.map((version) => version.email))].sort(),
    colleague: colleague ? (colleague.removedAt ? 'former' : 'current') : null,
    destinations: [...deliveries.map(({ destination }) => destination), ...(mailed ? [listMail] : [])],
  };
}

export const summarisePersonalData = async ({ db, spool }: Store, email: string) =>
  tally(db, email, await versionsOf(db, email, await spool.leads()));
