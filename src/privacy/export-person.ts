import type { Readable } from 'node:stream';
import { listMailTo } from '../audience/queries/mailings';
import { findSubscriptions, withoutToken } from '../audience/queries/subscribers';
import { visitorMailOf } from '../delivery/queries/visitor-mail';
import { exported } from '../leads/export-json';
import { earlierSendsOf } from '../leads/queries/earlier-sends';
import { notesOn } from '../leads/queries/notes';
import { listInboxLeads, readResume } from '../leads/queries/read';
import { asJson } from '../lib/json-export';
import { type ZipEntry, zipOf } from '../lib/zip';
import { emailKey } from '../store/keys';
import { timestamp } from '../store/schema';
import type { SpooledLead } from '../store/spool';
import type { Store } from '../store/store';
import { type AuditActor, recordEvent } from '../team/queries/audit';
import { describePersonalData } from './erasure-text';
import { actionsBy, colleagueAt, type Version, versionsOf } from './queries/personal-data';

const readMe = (email: string, held: string) => `Everything held about ${email} at ${timestamp()}: ${held}.

leads.json          Each form that they sent, with its consent record, where it was delivered and the team's notes.
subscriptions.json  Each mailing list that they signed up to, with its consent record.
list-mail.json      Each article that was mailed to them as a subscriber, and how that went.
team.json           If they are or were on the team: their name, their address and what the audit trail says they did.
resumes/            Each file that they attached, in a folder named after its lead.

Times are in UTC.
`;

/** Some systems refuse these in a file's name, and a zip reader would take the slashes for folders. */
const resumePath = (leadId: string, name: string) => `resumes/${leadId}/${name.replace(/[\\/:*?"<>|]/g, '_')}`;

/**
 * A zip of everything stored under exactly this address, and of what its owner first sent under a mistyped one.
 * Undefined when that is nothing.
 */
export async function exportPerson(
  { db, spool }: Store,
  by: AuditActor,
  email: string,
): Promise<{ held: string; zip: Readable } | undefined> {
  // The spool first, so that a lead which moves to the store meanwhile is found in one of them.
  const spooled = await spool.leads();
  const versions = upToTheirLast(email, await versionsOf(db, email, spooled));
  const subscriptions = (await findSubscriptions(db, email)).map(withoutToken);
  const listMail = await listMailTo(db, email);
  const colleague = await colleagueAt(db, email);
  const leads: object[] = [];
  const resumes: ZipEntry[] = [];
  for (const { id } of versions) {
    const [stored] = await listInboxLeads(db, { id }, { limit: 1 });
    const waiting = spooled.find((lead) => lead.id === id);
    const lead = stored ?? (waiting && asStored(waiting));
    if (!lead) continue;
    leads.push({
      ...exported(lead),
      owner: stored?.owner?.name ?? null,
      notes: await notesOn(db, id),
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
  const held = [describePersonalData({ ...counts, colleague: null }), colleague && 'a colleague’s record']
    .filter(Boolean)
    .join(', and ');
  if (!held) return undefined;
  await recordEvent(db, by, 'personal-data-exported', { detail: held });
  const zip = zipOf([
    ['README.txt', () => [readMe(email, held)]],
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
  return { held, zip };
}

/** Oldest first, without any later version under another address: this one may be the mistake, and a stranger's. */
function upToTheirLast(email: string, versions: Version[]): Version[] {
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
