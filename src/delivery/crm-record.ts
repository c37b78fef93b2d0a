import type { Form } from '../forms/form';
import { consentText, correctionText, labelOf, ownValue, shownValue, truncate } from '../leads/wording';
import type { Lead } from '../store/records';

/** How one CRM names and limits its fields. */
export interface Layout {
  /** Maps our field names to the CRM's. A value with no name there, or an empty one, goes in the description. */
  names: Record<string, string>;
  /** The CRM's name for its description field. */
  description: string;
  /** The maximum length of each field, by the CRM's field name. */
  maxLengths?: Record<string, number>;
  /** The CRM's fields that may not be empty. */
  required?: string[];
  /** The fields that the CRM has already rejected for this lead. */
  refused?: string[];
  /** Additional values under our field names. They go in the description unless they are mapped. */
  extra?: Record<string, string | undefined>;
  clean?(text: string): string;
}

/** What a CRM's field map can name besides a form's fields and the lead's source. */
export const crmExtraFields = { leadId: 'Lead ID', formType: 'Form type', consent: 'Consent' };

export const placeholder = 'Not provided';

/** These fields always appear in the description, whether or not they are also mapped. */
const alwaysDescribed = ['message', 'position'];

/** Maps a lead to a CRM's fields. A value that has no field, or is too long for it, goes whole in the description. */
export function crmRecord(lead: Lead, form: Form | undefined, layout: Layout): Record<string, string> {
  const { names, description, maxLengths, required = [], refused = [], extra, clean = (text) => text } = layout;
  const record = new Map<string, string>();
  const { corrects, ...source } = lead.source;
  const notes = [
    ...(corrects ? [correctionText(lead)] : []),
    `Lead ID: ${lead.id}`,
    ...Object.entries(source).map(([key, value]) => `${key}: ${clean(value)}`),
  ];

  const metadata = {
    ...lead.source,
    name: lead.fields.name,
    leadId: lead.id,
    formType: lead.formType,
    consent: consentText(lead),
  };
  const contact = contactOf(lead);
  // `contact` is spread twice, so that its keys come first and its values win over `extra`.
  const answers = { ...contact, ...extra, ...contact };
  for (const [name, raw] of Object.entries({ ...metadata, ...answers })) {
    // The email is not cleaned, because escaping an apostrophe would make the address undeliverable.
    const value = name === 'email' ? raw : clean(raw ?? '');
    if (!value) continue;
    const field = ownValue(names, name);
    if (field && field !== description && !refused.includes(field) && !record.has(field)) {
      record.set(field, truncate(value, ownValue(maxLengths, field)));
      if (record.get(field) !== value) notes.push(`${field} in full: ${value}`);
    } else if (Object.hasOwn(answers, name) && !alwaysDescribed.includes(name)) {
      notes.push(`${labelOf(name, form)}: ${clean(shownValue(name, raw ?? '', form))}`);
    }
  }

  for (const field of required) if (!record.has(field)) record.set(field, placeholder);
  const text = `${notes.join('\n')}\n${clean(messageOf(lead, form))} [Form Type: ${lead.formType}]`;
  return { ...Object.fromEntries(record), [description]: truncate(text, ownValue(maxLengths, description)) };
}

/** A full name is split at its first space, and a single word is the last name. */
function contactOf({ fields }: Lead): Record<string, string | undefined> {
  const { name, ...answers } = fields;
  if (answers.firstName || answers.lastName) return fields;
  const [, firstName, lastName] = /^(?:(\S+)\s+)?(.*)$/s.exec(name ?? '') ?? [];
  return { firstName, lastName, ...answers };
}

function messageOf({ fields: { position, phone, message = '' }, resume }: Lead, form?: Form): string {
  const { crmMessage = '', crmMessagePrefix = '' } = form ?? {};
  const title = position && shownValue('position', position, form);
  const lines = [
    position && `Position: ${title === position ? position : `${title} (${position})`}`,
    position && phone && `Phone: ${phone}`,
    resume && `Resume: ${resume.name}`,
    crmMessage,
    `${crmMessagePrefix} ${message}`.trim(),
  ];
  return lines.filter(Boolean).join('\n');
}

/** The proof of consent, for a CRM that has no field for it. */
export const consentNote = (lead: Lead) => `${consentText(lead)} at ${lead.consent.at}: ${lead.consent.wording}`;
