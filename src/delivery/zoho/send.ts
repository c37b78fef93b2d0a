import { z } from 'zod';
import type { SendOutcome } from '../../mail/outcome';
import type { Lead } from '../../store/records';
import { crmRecord } from '../crm-record';
import type { Journal } from '../destination';
import { maxCutOffs } from '../retries';
import { addFile, addNote } from './add-to-record';
import { lookUp } from './look-up';
import { type Account, placeRecord, type ZohoRecord } from './place-record';

interface SendContext {
  account: Account;
  crmUrl: string;
  lead: Lead;
  /** The file, if Zoho is to get it. */
  resume?: Buffer;
  journal?: Journal;
}

export const progressSchema = z.object({
  id: z.string(),
  module: z.string(),
  isReturning: z.boolean(),
  done: z.array(z.string()),
  /** How many sends of the current step got no reply. */
  cutOffs: z.number(),
  /** What a returning person's record was when it got the note: a lead with this status, or this contact. */
  statusBefore: z.string().optional(),
  contactId: z.string().optional(),
});
type Progress = z.output<typeof progressSchema>;

/** The person's existing record cannot take this lead, so a separate record is needed. */
interface UnusableRecord {
  kind: 'unusable';
  reason: string;
}

/** Sends the record, then a note if Zoho already had the person, then the resume. */
export async function sendLead(context: SendContext): Promise<SendOutcome> {
  const { account, lead, journal } = context;
  const saved = await journal?.read();
  const before = progressSchema.safeParse(saved?.progress).data;
  let known = before;
  // A resend looks the record up again, since it may have been deleted.
  if (before && saved?.isResend) {
    const status = await lookUp(account.client, before);
    if (status.kind !== 'looked-up') return status;
    known = status.isFound ? { ...before, cutOffs: 0 } : undefined;
  }

  async function start(forceNew: boolean) {
    const placed = await placeRecord(account, lead, { forceNew });
    if (placed.kind !== 'placed') return placed;
    const { id, module, isReturning } = placed;
    return finish(
      context,
      before?.id === id ? { ...before, cutOffs: 0 } : { id, module, isReturning, done: [], cutOffs: 0 },
    );
  }

  const first = await (known ? finish(context, known) : start(false));
  if (first.kind !== 'unusable') return first;
  const second = await start(true);
  if (second.kind === 'unusable') return { kind: 'failed', reason: second.reason };
  const explanation = second.reason ?? 'So this is a lead of its own, with the address in Description.';
  return { ...second, reason: `${first.reason} ${explanation}` };
}

/**
 * Adds the note and the resume if they are still missing. Neither is safe to repeat, so progress is saved each time.
 */
async function finish(context: SendContext, progress: Progress): Promise<SendOutcome | UnusableRecord> {
  const { account, crmUrl, lead, resume, journal } = context;
  const link = ({ id, module }: ZohoRecord) => ({ id, url: `${crmUrl}/crm/tab/${module}/${id}` });
  const delivered = (): SendOutcome => ({ kind: 'delivered', carriedFile: progress.done.includes('resume') });
  const { isReturning } = progress;
  const steps = Object.entries({
    note: isReturning && ((record: ZohoRecord) => noteEnquiry(context, record)),
    resume: resume && ((record: ZohoRecord) => addFile(account.client, record, lead.resume?.name, resume)),
  }).flatMap(([name, send]) => (send && !progress.done.includes(name) ? { name, send } : []));
  // Once the note is added the saved link is kept, because it may point to the contact that the lead was converted to.
  await journal?.write(progress, progress.done.includes('note') ? undefined : link(progress));
  if (steps.length === 0) return delivered();

  const status = await lookUp(account.client, progress);
  if (status.kind !== 'looked-up') return status;
  const unusable = (detail: string): UnusableRecord => ({ kind: 'unusable', reason: `Zoho has this person ${detail}` });
  if (isReturning && !status.current) return unusable('as a converted lead, and names no contact.');
  // Nobody in sales watches a sign-up's record, so a note there would go unread.
  if (isReturning && status.isNameless && lead.kind !== 'subscription') return unusable('only as a sign-up.');
  const record = status.current ?? progress;
  if (isReturning && !progress.done.includes('note')) {
    progress.statusBefore = status.leadStatus;
    progress.contactId = record.module === 'Contacts' ? record.id : undefined;
  }
  const save = () => journal?.write(progress, link(isReturning ? record : progress));

  for (const { name, send } of steps) {
    const incomplete = `Zoho has the record, but perhaps not the ${name}.`;
    if (progress.cutOffs >= maxCutOffs) return { kind: 'unconfirmed', reason: `${incomplete} Two sends were cut off.` };
    // The send is counted as cut off beforehand and corrected afterwards, so that a crash during it is counted too.
    progress.cutOffs++;
    await save();
    const result = await send(record);
    if (result.kind === 'saved') progress.done.push(name);
    if (result.kind !== 'cut-off') progress.cutOffs = result.kind === 'saved' ? 0 : progress.cutOffs - 1;
    await save();
    if (result.kind === 'saved') continue;

    const { errors, ...failure } = result;
    if (errors && isReturning) return unusable(`in ${record.module}, but took no ${name} there. ${failure.reason}`);
    // Zoho still accepts leads that have no file, so a rejected file does not pause the destination.
    return { ...failure, ...(errors && { pause: undefined }), reason: `${incomplete} ${failure.reason}` };
  }
  return delivered();
}

function noteEnquiry({ account: { client, form, layout }, lead }: SendContext, record: ZohoRecord) {
  const { Description } = crmRecord(lead, form, { ...layout, names: {}, required: [] });
  return addNote(client, record, lead.formType, Description);
}
