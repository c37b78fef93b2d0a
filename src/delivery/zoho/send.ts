import { z } from 'zod';
import type { SendOutcome } from '../../mail/outcome';
import type { Lead } from '../../store/records';
import { crmRecord } from '../crm-record';
import type { Journal } from '../destination';
import { maxCutOffs } from '../retries';
import type { Answer } from './client';
import { lookUp } from './look-up';
import { type Account, placeRecord, type ZohoRecord } from './place-record';

interface Sending {
  account: Account;
  crmUrl: string;
  lead: Lead;
  /** The file, if Zoho is to get it. */
  resume?: Buffer;
  journal?: Journal;
}

const progressSchema = z.object({
  id: z.string(),
  module: z.string(),
  isReturning: z.boolean(),
  done: z.array(z.string()),
  /** Sends of the step in hand that got no reply. */
  cutOffs: z.number(),
});
type Progress = z.output<typeof progressSchema>;

/** The record that the person already has cannot take this lead. */
interface TurnedAway {
  kind: 'turned-away';
  reason: string;
}

/** Sends the record, then a note if Zoho already had the person, then the resume. */
export async function sendLead(sending: Sending): Promise<SendOutcome> {
  const { account, lead, journal } = sending;
  const earlier = await journal?.read();
  const before = progressSchema.safeParse(earlier?.progress).data;
  let known = before;
  // A resend looks again, since the record may have been deleted.
  if (before && earlier?.isResend) {
    const standing = await lookUp(account.client, before);
    if (standing.kind !== 'looked-up') return standing;
    known = standing.isFound ? { ...before, cutOffs: 0 } : undefined;
  }

  async function start(apart: boolean) {
    const placed = await placeRecord(account, lead, { apart });
    if (placed.kind !== 'placed') return placed;
    const { id, module, isReturning } = placed;
    return finish(
      sending,
      before?.id === id ? { ...before, cutOffs: 0 } : { id, module, isReturning, done: [], cutOffs: 0 },
    );
  }

  const first = await (known ? finish(sending, known) : start(false));
  if (first.kind !== 'turned-away') return first;
  const second = await start(true);
  if (second.kind === 'turned-away') return { kind: 'failed', reason: second.reason };
  const sequel = second.reason ?? 'So this is a lead of its own, with the address in Description.';
  return { ...second, reason: `${first.reason} ${sequel}` };
}

/** Adds what the record still lacks. Neither a note nor a file is safe to repeat, so each is written down. */
async function finish(sending: Sending, progress: Progress): Promise<SendOutcome | TurnedAway> {
  const { account, crmUrl, lead, resume, journal } = sending;
  const link = ({ id, module }: ZohoRecord) => ({ id, url: `${crmUrl}/crm/tab/${module}/${id}` });
  const delivered = (): SendOutcome => ({ kind: 'delivered', carriedFile: progress.done.includes('resume') });
  const { isReturning } = progress;
  const steps = Object.entries({
    note: isReturning && ((record: ZohoRecord) => addNote(sending, record)),
    resume: resume && ((record: ZohoRecord) => attach(sending, resume, record)),
  }).flatMap(([name, send]) => (send && !progress.done.includes(name) ? { name, send } : []));
  // A finished note keeps its link, which may be to the contact that the record became.
  await journal?.write(progress, progress.done.includes('note') ? undefined : link(progress));
  if (steps.length === 0) return delivered();

  const standing = await lookUp(account.client, progress);
  if (standing.kind !== 'looked-up') return standing;
  const turnAway = (as: string): TurnedAway => ({ kind: 'turned-away', reason: `Zoho has this person ${as}` });
  if (isReturning && !standing.current) return turnAway('as a converted lead, and names no contact.');
  // Nobody in sales watches a sign-up's record, so a note there would go unread.
  if (isReturning && standing.isNameless && lead.kind !== 'subscription') return turnAway('only as a sign-up.');
  const record = standing.current ?? progress;
  const save = () => journal?.write(progress, link(isReturning ? record : progress));

  for (const { name, send } of steps) {
    const lacking = `Zoho has the record, but perhaps not the ${name}.`;
    if (progress.cutOffs >= maxCutOffs) return { kind: 'unconfirmed', reason: `${lacking} Two sends were cut off.` };
    // Counted as cut off before it is sent and corrected afterwards, so that a kill in between is counted too.
    progress.cutOffs++;
    await save();
    const answer = await send(record);
    if (answer.kind === 'saved') progress.done.push(name);
    if (answer.kind !== 'cut-off') progress.cutOffs = answer.kind === 'saved' ? 0 : progress.cutOffs - 1;
    await save();
    if (answer.kind === 'saved') continue;

    const { errors, ...failure } = answer;
    if (errors && isReturning) return turnAway(`in ${record.module}, but took no ${name} there. ${failure.reason}`);
    // Leads with no file are still taken, so the refusal of one pauses nothing.
    return { ...failure, ...(errors && { pause: undefined }), reason: `${lacking} ${failure.reason}` };
  }
  return delivered();
}

function addNote({ account: { client, form, layout }, lead }: Sending, { id, module }: ZohoRecord): Promise<Answer> {
  const { Description } = crmRecord(lead, form, { ...layout, names: {}, required: [] });
  const parent = { id, module: { api_name: module } };
  return client.add('Notes', { data: [{ Note_Title: lead.formType, Note_Content: Description, Parent_Id: parent }] });
}

function attach({ account: { client }, lead }: Sending, file: Buffer, { id, module }: ZohoRecord): Promise<Answer> {
  const form = new FormData();
  form.set('file', new Blob([new Uint8Array(file)]), lead.resume?.name);
  return client.add(`${module}/${id}/Attachments`, form);
}
