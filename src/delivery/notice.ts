import { formOf } from '../leads/form-of-lead';
import { labelOf, ownValue, shownValue, truncate } from '../leads/wording';
import type { Lead } from '../store/records';
import type { ConnectOptions } from './destination';

const nouns: Record<Lead['kind'], string> = {
  lead: 'lead',
  application: 'application',
  subscription: 'sign-up',
  registration: 'registration',
};

/** These limits keep a notice within Slack's ten fields and Teams' 28 KB, even with multi-byte characters. */
const maxFacts = 10;
const maxValueLength = 300;

/**
 * Builds the notification for a chat tool. Nothing can be erased from a chat, so it holds only the company and the
 * answers picked from the form's own options. Other typed text is included only if the field map names it.
 */
export async function noticeOf(lead: Lead, { fieldMap, deskUrl, shared }: ConnectOptions) {
  const form = formOf(lead, shared());
  const values: Record<string, string> = { ...lead.source, ...lead.fields };
  const choiceFields = form?.fields.filter(({ type }) => type && type !== 'text' && type !== 'phone') ?? [];
  const defaultLabels = Object.fromEntries(choiceFields.map(({ name }) => [name, labelOf(name, form)]));
  const facts = Object.entries({ company: 'Company', ...defaultLabels, ...fieldMap }).flatMap(([name, label]) => {
    const value = ownValue(values, name);
    return label && value ? { label: truncate(label, 50), value: shorten(shownValue(name, value, form)) } : [];
  });
  return {
    title: `New ${nouns[lead.kind]}: ${shorten(lead.formType)}`,
    facts: facts.slice(0, maxFacts),
    link: `${await deskUrl()}/leads/${lead.id}`,
  };
}

export type Notice = Awaited<ReturnType<typeof noticeOf>>;

function shorten(text: string): string {
  const line = text.replace(/\p{Bidi_Control}/gu, '').replace(/\s+/g, ' ');
  return line.length > maxValueLength ? `${truncate(line, maxValueLength)}…` : line;
}
