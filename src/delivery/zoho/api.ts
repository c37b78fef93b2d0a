import { z } from 'zod';
import { requireTogether } from '../../settings/values';
import { readResume } from '../../store/lead-reads';
import type { Lead } from '../../store/records';
import { consentNote, crmRecord } from '../crm-record';
import type { Failure, Journal, Needs, Sender, SendOutcome } from '../destination';
import { formOf } from '../lead-form';
import { maxCutOffs } from '../retries';
import { type Answer, createClient } from './client';
import { zohoLayout } from './fields';
import { type Account, proveIdField, upsert } from './upsert';
import type { ZohoVariables } from './variables';

const needed = [
  'ZOHO_ACCOUNTS_URL',
  'ZOHO_CLIENT_ID',
  'ZOHO_CLIENT_SECRET',
  'ZOHO_REFRESH_TOKEN',
  'ZOHO_LEAD_ID_FIELD',
];

/** Zoho CRM's API. */
export function api(given: ZohoVariables, needs: Needs): Sender | undefined {
  requireTogether(given, needed);
  const { ZOHO_ACCOUNTS_URL: accountsUrl, ZOHO_CLIENT_ID: clientId, ZOHO_LEAD_ID_FIELD: idField } = given;
  const { ZOHO_CLIENT_SECRET: clientSecret, ZOHO_REFRESH_TOKEN: refreshToken } = given;
  if (!accountsUrl || !clientId || !clientSecret || !refreshToken || !idField) return undefined;

  const call = createClient({ accountsUrl, clientId, clientSecret, refreshToken }, needs);
  const layout = zohoLayout(({ apiName }) => apiName, needs.fieldMap, given.ZOHO_ESCAPE_HTML);
  const accountFor = (lead: Lead): Account => {
    const extra = { leadSource: given.ZOHO_LEAD_SOURCE ?? 'Website', consent: consentNote(lead) };
    return { call, idField, form: formOf(lead, needs.shared()), layout: { ...layout, extra } };
  };
  // Each data centre has its CRM beside its accounts server.
  const crmUrl = accountsUrl.replace('//accounts.', '//crm.');

  return {
    knowsRepeats: true,
    secrets: [clientSecret, refreshToken],
    addresses: { ZOHO_ACCOUNTS_URL: accountsUrl },
    send: (lead, journal) => send({ ...accountFor(lead), crmUrl, db: needs.db }, lead, journal),
    test: (lead) => proveIdField(accountFor(lead), lead),
  };
}

const progressSchema = z.object({
  id: z.string(),
  module: z.string(),
  isReturning: z.boolean(),
  done: z.array(z.string()),
  /** Sends of the step in hand that got no reply. */
  cutOffs: z.number(),
});

/** Sends the record, then a note if Zoho already had the person, then the resume. Only the record is safe to resend. */
async function send(account: Account & { crmUrl: string; db: Needs['db'] }, lead: Lead, journal?: Journal) {
  const { call, layout, crmUrl } = account;
  const earlier = await journal?.read();
  let known = progressSchema.safeParse(earlier?.progress).data;
  // A resend looks again, since the record may have been deleted. A retry must not undo what sales has edited.
  if (!known || earlier?.isResend) {
    const placed = await upsert(account, lead);
    if (placed.kind !== 'placed') return placed;
    const { id, module, action } = placed;
    known = { id, module, isReturning: action === 'duplicate', done: known?.id === id ? known.done : [], cutOffs: 0 };
  }
  const progress = known;
  const { id, module } = progress;
  const save = () => journal?.write(progress, { id, url: `${crmUrl}/crm/tab/${module}/${id}` });
  await save();

  async function once(step: 'note' | 'resume', request: () => Promise<Answer>): Promise<Failure | undefined> {
    if (progress.done.includes(step)) return undefined;
    const lacking = `Zoho has the record, but perhaps not the ${step}.`;
    if (progress.cutOffs >= maxCutOffs) return { kind: 'unconfirmed', reason: `${lacking} Two sends were cut off.` };
    // Counted as cut off before it is sent and corrected afterwards, so that a kill in between is counted too.
    progress.cutOffs++;
    await save();
    const answer = await request();
    if (answer.kind === 'saved') progress.done.push(step);
    if (answer.kind !== 'cut-off') progress.cutOffs = answer.kind === 'saved' ? 0 : progress.cutOffs - 1;
    await save();
    return answer.kind === 'saved' ? undefined : { ...answer, reason: `${lacking} ${answer.reason}` };
  }

  const note = () => {
    const { Description } = crmRecord(lead, account.form, { ...layout, names: {}, required: [] });
    const parent = { id, module: { api_name: module } };
    return call('Notes', { data: [{ Note_Title: lead.formType, Note_Content: Description, Parent_Id: parent }] });
  };
  const content = lead.resume && (await readResume(account.db(), lead.id));
  const attach = (file: Buffer) => () => {
    const form = new FormData();
    form.set('file', new Blob([new Uint8Array(file)]), lead.resume?.name);
    return call(`${module}/${id}/Attachments`, form);
  };

  const failure =
    (progress.isReturning ? await once('note', note) : undefined) ??
    (content ? await once('resume', attach(content)) : undefined);
  return failure ?? ({ kind: 'delivered', carriedFile: Boolean(content) } satisfies SendOutcome);
}
