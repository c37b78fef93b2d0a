import type { Readable } from 'node:stream';
import { copiesSentTo } from '../audience/queries/mailings';
import { findSubscriptions, withoutToken } from '../audience/queries/subscribers';
import { destinationLabels } from '../delivery/destinations';
import { visitorMailOf } from '../delivery/queries/visitor-mail';
import { toExportJson } from '../leads/export-json';
import { earlierSendsOf } from '../leads/queries/earlier-sends';
import { notesOn } from '../leads/queries/notes';
import { listInboxLeads, readResume } from '../leads/queries/read';
import { timelineOf } from '../leads/timeline';
import { asJson } from '../lib/json-export';
import { type ZipEntry, zipOf } from '../lib/zip';
import { emailKey } from '../store/keys';
import { timestamp } from '../store/schema';
import type { SpooledLead } from '../store/spool';
import type { Store } from '../store/store';
import { type AuditActor, recordEvent } from '../team/queries/audit';
import { describePersonalData } from './erasure-text';
import { actionsBy, colleagueAt, type Version, versionsOf } from './queries/personal-data';

const readMe = (
  email: string,
  description: string,
) => `Everything held about ${email} at ${timestamp()}: ${description}.

leads.json          Each form that they sent, with its consent record, where it was delivered, its timeline and the team's notes.
subscriptions.json  Each mailing list that they signed up to, with its consent record.
list-mail.json      Each article that was mailed to them as a subscriber, each mail about an event, and how that went.
team.json           If they are or were on the team: their name, their address and what the audit trail says they did.
resumes/            Each file that they attached, in a folder named after its lead.

Times are in UTC.
`;

/** Replaces characters that some systems forbid in a file name, and slashes, which a zip reader treats as folders. */
const resumePath = (leadId: string, name: string) => `resumes/${leadId}/${name.replace(/[\\/:*?"<>|]/g, '_')}`;

/**
 * Builds a zip of everything stored under this address, plus earlier versions of the person's submissions that had a
 * mistyped address. Returns undefined if nothing is stored.
 */
export async function exportPerson(
  { db, spool }: Store,
  by: AuditActor,
  email: string,
): Promise<{ held: string; zip: Readable } | undefined> {
  // Read the spool before the store, so that a lead which moves between them meanwhile is not missed.
  const spooled = await spool.leads();
  const versions = exportableVersions(email, await versionsOf(db, email, spooled));
  const subscriptions = (await findSubscriptions(db, email)).map(withoutToken);
  const listMail = await copiesSentTo(db, email);
  const colleague = await colleagueAt(db, email);
  const leads: object[] = [];
  const resumes: ZipEntry[] = [];
  for (const { id } of versions) {
    const [stored] = await listInboxLeads(db, { id }, { limit: 1 });
    const waiting = spooled.find((lead) => lead.id === id);
    const lead = stored ?? (waiting && asStored(waiting));
    if (!lead) continue;
    leads.push({
      ...toExportJson(lead),
      owner: stored?.owner?.name ?? null,
      notes: await notesOn(db, id),
      timeline: stored ? await timelineOf(db, stored, destinationLabels()) : [],
      mails: await visitorMailOf(db, id),
      earlierSends: await earlierSendsOf(db, id),
    });
    if (!lead.resume) continue;
    resumes.push([
      resumePath(id, lead.resume.name),
      async function* () {
        const content = (waiting && (await spool.read(waiting))?.resumeContent) ?? (await readResume(db, id));
        if (content) yield content;
      },
    ]);
  }

  const counts = { leads: leads.length, resumes: resumes.length, subscriptions: subscriptions.length };
  const description = [describePersonalData({ ...counts, colleague: null }), colleague && 'a colleague’s record']
    .filter(Boolean)
    .join(', and ');
  if (!description) return undefined;
  await recordEvent(db, by, 'personal-data-exported', { detail: description });
  const zip = zipOf([
    ['README.txt', () => [readMe(email, description)]],
    ['leads.json', () => asJson(leads)],
    ['subscriptions.json', () => asJson(subscriptions)],
    ['list-mail.json', () => asJson(listMail)],
    [
      'team.json',
      async function* () {
        yield* asJson(colleague ? [{ ...colleague, actions: await actionsBy(db, colleague.id) }] : []);
      },
    ],
    ...resumes,
  ]);
  return { held: description, zip };
}

/**
 * Sorts versions oldest first, and drops those that came later under another address. In that case `email` may be the
 * typo, and its owner must not be given someone else's corrected submission.
 */
function exportableVersions(email: string, versions: Version[]): Version[] {
  const inOrder = versions.toSorted((one, other) => one.receivedAt.localeCompare(other.receivedAt));
  const kept: Version[] = [];
  for (const version of inOrder.toReversed()) {
    const isCorrectedBy = ({ corrects, submissionId }: Version) =>
      corrects === version.id || (submissionId !== null && submissionId === version.submissionId);
    if (version.email === emailKey(email) || kept.some(isCorrectedBy)) kept.push(version);
  }
  return kept.reverse();
}

const asStored = ({ submissionId, contentHash, textHash, plain, ...lead }: SpooledLead) => ({
  ...lead,
  deliveries: [],
});
