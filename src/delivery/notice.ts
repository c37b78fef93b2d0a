import { formOf } from '../leads/form-of-lead';
import { cut, labelOf, ownValue, shownValue } from '../leads/wording';
import type { Lead } from '../store/records';
import type { ConnectOptions } from './destination';

const nouns: Record<Lead['kind'], string> = {
  lead: 'lead',
  application: 'application',
  subscription: 'sign-up',
  registration: 'registration',
};

/** These keep a notice within Slack's ten fields and Teams' 28 KB, in any script. */
const maxFacts = 10;
const maxValueLength = 300;

/**
 * What a chat tool is told. Nothing can be erased there, so it gets the company, the answers that were chosen from the
 * form's own words, and of what was typed only what the field map adds.
 */
export async function noticeOf(lead: Lead, { fieldMap, deskUrl, shared }: ConnectOptions) {
  const form = formOf(lead, shared());
  const values: Record<string, string> = { ...lead.source, ...lead.fields };
  const chosen = form?.fields.filter(({ type }) => type && type !== 'text' && type !== 'phone') ?? [];
  const usual = Object.fromEntries(chosen.map(({ name }) => [name, labelOf(name, form)]));
  const facts = Object.entries({ company: 'Company', ...usual, ...fieldMap }).flatMap(([name, label]) => {
    const value = ownValue(values, name);
    return label && value ? { label: cut(label, 50), value: shorten(shownValue(name, value, form)) } : [];
  });
  return {
    title: `New ${nouns[lead.kind]}: ${shorten(lead.formType)}`,
    facts: facts.slice(0, maxFacts),
    link: `${await deskUrl()}/leads/${lead.id}`,
  };
}

export type Notice = Awaited<ReturnType<typeof noticeOf>>;

function shorten(typed: string): string {
  const line = typed.replace(/\p{Bidi_Control}/gu, '').replace(/\s+/g, ' ');
  return line.length > maxValueLength ? `${cut(line, maxValueLength)}…` : line;
}
