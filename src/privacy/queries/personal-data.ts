import type { ExpressionBuilder } from 'kysely';
import { copiesSentTo } from '../../audience/queries/mailings';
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
  /** Other addresses on versions of the same submission, such as a typo. Nothing else under them is counted. */
  otherAddresses: string[];
  /** Whether the person is on the team, or was removed from it and their name is still stored. */
  colleague: 'current' | 'former' | null;
  /** Where their details were, or may have been, sent. */
  destinations: string[];
}

/** One version of a submission: the parts of a stored or spooled lead that show who sent it. */
export interface Version {
  id: string;
  email: string;
  receivedAt: string;
  submissionId: string | null;
  /** The id of the lead that this one corrects. That lead may have been purged. */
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

/** Finds the leads under an address, plus the other versions of each: leads that it corrects or that correct it. */
export async function versionsOf(db: Db, email: string, spooled: SpooledLead[]): Promise<Version[]> {
  const spooledVersions = spooled.map(spooledVersion);
  const found = new Map<string, Version>();
  let queue = [
    ...(await storedVersions(db, 'email_key', [emailKey(email)])),
    ...spooledVersions.filter((lead) => lead.email === emailKey(email)),
  ];
  while (queue.length) {
    // Work in batches, because a statement can take only a limited number of parameters.
    const batch = queue.splice(0, 500).filter(({ id }) => !found.has(id));
    for (const version of batch) found.set(version.id, version);
    const submissions = batch.flatMap(({ submissionId }) => submissionId ?? []);
    queue = queue.concat(
      await storedVersions(db, 'submission_id', submissions),
      await storedVersions(
        db,
        'id',
        batch.flatMap(({ corrects }) => corrects ?? []),
      ),
      spooledVersions.filter(({ submissionId }) => submissionId && submissions.includes(submissionId)),
    );
  }
  return [...found.values()];
}

export const underOtherAddresses = (email: string, versions: Version[]) =>
  versions.filter((version) => version.email !== emailKey(email));

/** Always includes an empty string, because PostgreSQL rejects an empty `in` list. */
const otherIds = (email: string, versions: Version[]) => [
  '',
  ...underOtherAddresses(email, versions).map(({ id }) => id),
];

/** The SQL condition for a person's leads. Counting and erasing share it, so that they always agree. */
export const belongsToPerson = (email: string, versions: Version[]) => (lead: ExpressionBuilder<Tables, 'leads'>) =>
  lead('email_key', '=', emailKey(email)).or('id', 'in', otherIds(email, versions));

/**
 * The person's subscriptions, plus any that they started under a mistyped address. Once the owner of that address has
 * acted on the subscription, it belongs to that owner and is left out.
 */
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

/** Finds a current or removed team member by address. An erased one is not found. */
export const colleagueAt = (db: Db, email: string) =>
  db
    .selectFrom('users')
    .select(['id', 'name', 'email', 'created_at as addedAt', 'removed_at as removedAt'])
    .where('id', '=', userIdOf(email))
    .where('email', '=', emailKey(email))
    .executeTakeFirst();

export const actionsBy = (db: Db, userId: string) =>
  db.selectFrom('audit_events').select(['at', 'action']).where('actor_id', '=', userId).orderBy('at').execute();

export async function countPersonalData(db: Db, email: string, versions: Version[]): Promise<PersonalDataSummary> {
  const others = underOtherAddresses(email, versions);
  const leadIds = db.selectFrom('leads').select('id').where(belongsToPerson(email, versions));
  const sentFrom = (outbox: 'deliveries' | 'visitor_mail') =>
    db.selectFrom(outbox).select('destination').where('lead_id', 'in', leadIds);
  const deliveries = await sentFrom('deliveries').union(sentFrom('visitor_mail')).orderBy('destination').execute();
  const mailed = (await copiesSentTo(db, email)).length > 0;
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
  countPersonalData(db, email, await versionsOf(db, email, await spool.leads()));
