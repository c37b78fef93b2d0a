import { emailKey, foldText, wordsOf } from '../../store/keys';
import type { AssignReason, NewLead } from '../../store/records';
import type { Db, LeadRow } from '../../store/schema';
import { campaignKey, pageKey } from '../campaign-keys';
import { mailDomainOf } from '../mail-domain';
import { saveFormRevisions } from './form-revisions';
import { linkRepeats } from './repeats';
import { findTextOf } from './search';

interface Routed {
  owner: { id: string };
  reason: AssignReason;
}

interface InsertOptions {
  /** By lead id. */
  assignments?: Map<string, Routed>;
  /** The form revisions that the store is known to have. */
  savedForms?: Set<string | undefined>;
}

export async function insertLeads(
  trx: Db,
  leads: NewLead[],
  { assignments, savedForms }: InsertOptions = {},
): Promise<void> {
  if (leads.length === 0) return;
  await saveFormRevisions(
    trx,
    leads.map((lead) => lead.shown).filter((form) => !savedForms?.has(form?.revision)),
  );
  const rows = leads.map((lead) => toRow(lead, assignments?.get(lead.id)));
  await trx.insertInto('leads').values(rows).execute();
  await linkRepeats(trx, rows);
  for (const { id, resumeContent } of leads) {
    if (resumeContent) await trx.insertInto('resumes').values({ lead_id: id, content: resumeContent }).execute();
  }
}

function toRow(lead: NewLead, routed?: Routed): LeadRow {
  const waitsFrom = lead.kind === 'lead' ? lead.receivedAt : null;
  const row: LeadRow = {
    id: lead.id,
    form: lead.form,
    form_type: lead.formType,
    form_revision: lead.shown?.revision ?? null,
    kind: lead.kind,
    received_at: lead.receivedAt,
    answered_at: lead.answeredAt,
    held: lead.held ? 1 : 0,
    held_reason: lead.heldReason ?? null,
    text_hash: lead.textHash ?? null,
    fields: JSON.stringify(lead.fields),
    source: JSON.stringify(lead.source),
    consent: JSON.stringify(lead.consent),
    resume_name: lead.resume?.name ?? null,
    resume_bytes: lead.resume?.bytes ?? null,
    submission_id: lead.submissionId,
    content_hash: lead.contentHash,
    email_key: emailKey(lead.fields.email ?? ''),
    mail_domain: mailDomainOf(lead.fields.email),
    search_text: wordsOf(foldText(Object.values(lead.fields).join(' '))).join(' '),
    remind_from: waitsFrom,
    escalate_from: waitsFrom,
    page: pageKey(lead.source.page),
    campaign: campaignKey(lead.source.utm_campaign),
  };
  if (routed) [row.owner_id, row.routed_to, row.routed_by] = [routed.owner.id, routed.owner.id, routed.reason];
  row.find_text = findTextOf(row);
  return row;
}
