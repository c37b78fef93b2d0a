import type { Readable } from 'node:stream';
import { type ZipEntry, zipOf } from '../files/zip';
import { type Doer, recordEvent } from '../store/audit';
import { eachWorkedLead, readResume } from '../store/lead-reads';
import { listMailTo } from '../store/mailings';
import { notesOn } from '../store/notes';
import { type Db, timestamp } from '../store/schema';
import type { Store } from '../store/store';
import { findSubscriptions, withoutToken } from '../store/subscribers';
import { visitorMailOf } from '../store/visitor-mail';
import { describeHoldings } from './erasure-text';
import { asJson, exported } from './export-json';

const readMe = (email: string, held: string) => `Everything held about ${email} at ${timestamp()}: ${held}.

leads.json          Each form that they sent, with its consent record, where it was delivered and the team's notes.
subscriptions.json  Each mailing list that they signed up to, with its consent record.
list-mail.json      Each article that was mailed to them as a subscriber, and how that went.
resumes/            Each file that they attached, in a folder named after its lead.

Times are in UTC.
`;

/** Some systems refuse these in a file's name, and a zip reader would take the slashes for folders. */
const resumePath = (leadId: string, name: string) => `resumes/${leadId}/${name.replace(/[\\/:*?"<>|]/g, '_')}`;

/** A zip of everything stored under exactly this address, matched as erasure matches it. Undefined when that is nothing. */
export async function exportPerson(
  { db, spool }: Store,
  by: Doer,
  email: string,
): Promise<{ held: string; zip: Readable } | undefined> {
  // The spool first, so that a lead which moves to the store meanwhile is found in one of them.
  const spooled = new Map((await spool.leadsOf(email)).map((lead) => [lead.id, lead]));
  const subscriptions = (await findSubscriptions(db, email)).map(withoutToken);
  const listMail = await listMailTo(db, email);
  const leads: object[] = [];
  const resumes: ZipEntry[] = [];
  for await (const lead of eachWorkedLead(db, { email })) {
    const { id, resume, owner } = lead;
    leads.push({
      ...exported(lead),
      owner: owner?.name ?? null,
      notes: await notesOn(db, id),
      mails: await visitorMailOf(db, id),
    });
    if (resume) resumes.push([resumePath(id, resume.name), () => resumeOf(db, id)]);
    spooled.delete(id);
  }
  for (const { submissionId, contentHash, textHash, plain, resumeContent, ...lead } of spooled.values()) {
    leads.push({ ...exported(lead), deliveries: [], owner: null, notes: [], mails: [] });
    if (lead.resume && resumeContent) resumes.push([resumePath(lead.id, lead.resume.name), () => [resumeContent]]);
  }

  const counts = { leads: leads.length, resumes: resumes.length, subscriptions: subscriptions.length };
  const held = describeHoldings({ ...counts, destinations: [] });
  if (!held) return undefined;
  await recordEvent(db, by, 'personal-data-exported', { detail: held });
  const zip = zipOf([
    ['README.txt', () => [readMe(email, held)]],
    ['leads.json', () => asJson(leads)],
    ['subscriptions.json', () => asJson(subscriptions)],
    ['list-mail.json', () => asJson(listMail)],
    ...resumes,
  ]);
  return { held, zip };
}

async function* resumeOf(db: Db, leadId: string) {
  const content = await readResume(db, leadId);
  if (content) yield content;
}
