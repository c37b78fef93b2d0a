import { formOf } from '../leads/form-of-lead';
import { labelOf, ownValue, requestOf, shownValue, truncate } from '../leads/wording';
import { counted } from '../lib/wording';
import type { InboxLead, Lead } from '../store/records';
import type { Mapping } from './connections/method';
import type { ConnectOptions } from './destination';
import { linkToLead } from './lead-link';

export interface Notice {
  title: string;
  facts: { label: string; value: string }[];
  link: string;
}

const nouns: Record<Lead['kind'], string> = {
  lead: 'lead',
  application: 'application',
  subscription: 'sign-up',
  registration: 'registration',
};

export const noticeMapping: Mapping = {
  hint: 'A notice names the company, the owner and what was chosen from lists. Give another field a label to add it, or leave a label empty to take it out. Nothing can be erased from a chat, so add little.',
  usualNames: () => ({ company: 'Company' }),
};

/** These limits keep a notice within Slack's ten fields and Teams' 28 KB, even with multi-byte characters. */
const maxFacts = 10;
const maxValueLength = 300;

/**
 * Builds the notification for a chat tool. Nothing can be erased from a chat, so it holds only the company, the
 * owner and the answers picked from the form's own options. Other typed text is included only if the field map names it.
 */
export async function noticeOf(lead: Lead, { fieldMap, deskUrl, shared }: ConnectOptions): Promise<Notice> {
  const form = formOf(lead, shared());
  const values: Record<string, string> = { ...lead.source, ...lead.fields };
  const choiceFields = form?.fields.filter(({ type }) => type && type !== 'text' && type !== 'phone') ?? [];
  const defaultLabels = Object.fromEntries(choiceFields.map(({ name }) => [name, labelOf(name, form)]));
  const facts = Object.entries({ company: 'Company', ...defaultLabels, ...fieldMap }).flatMap(([name, label]) => {
    const value = ownValue(values, name);
    return label && value ? { label: truncate(label, 50), value: shorten(shownValue(name, value, form)) } : [];
  });
  const owned = lead.owner ? [{ label: 'Owner', value: shorten(lead.owner.name) }] : [];
  return {
    title: `New ${nouns[lead.kind]}: ${shorten(requestOf(lead))}`,
    facts: [...facts.slice(0, maxFacts - owned.length), ...owned],
    link: linkToLead(await deskUrl(), lead),
  };
}

/** Tells a chat of `total` leads that have waited 20 hours, and names the company and the owner of some. */
export const overdueNotice = (leads: InboxLead[], total: number, deskUrl: string): Notice => ({
  title: `No answer in 20 hours: ${counted(total, 'lead')}`,
  facts: leads.slice(0, maxFacts).map((lead) => ({
    label: truncate(shorten(requestOf(lead)), 50),
    value: shorten([lead.fields.company, `Owner: ${lead.owner?.name ?? 'nobody'}`].filter(Boolean).join('. ')),
  })),
  link: deskUrl + (total === 1 ? `/leads/${leads[0]?.id}` : '/attention'),
});

function shorten(text: string): string {
  const line = text.replace(/\p{Bidi_Control}/gu, '').replace(/\s+/g, ' ');
  return line.length > maxValueLength ? `${truncate(line, maxValueLength)}…` : line;
}
