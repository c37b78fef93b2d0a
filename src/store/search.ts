import { domainToUnicode } from 'node:url';
import { type Expression, sql } from 'kysely';
import { tidyEmail } from '../forms/email';
import { choiceSeparator } from '../forms/form';
import { campaignKey } from './campaign-keys';
import { emailKey, foldText } from './keys';
import type { LeadKind } from './records';
import type { Db, LeadRow } from './schema';

/** More cannot narrow a search usefully, and each costs a pass over every lead. */
const mostWords = 12;

export const wordsOf = (text: string) => [...new Set(text.match(/[^\s\0]+/g))];

const likeText = (text: string) => text.replace(/[!%_]/g, '!$&');

export const holds = (text: Expression<unknown>, word: string) =>
  sql<boolean>`${text} like ${`%${likeText(word)}%`} escape '!'`;

const unmarked: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/** Folded text without what people add or leave out at will. An Indian script's vowel signs are letters, and stay. */
export const loosen = (text: string) =>
  foldText(text)
    .replace(/[\u00c0-\u024f\u1e00-\u1eff]/g, (letter) => unmarked[letter] ?? letter.normalize('NFD'))
    // Folding turns ´, which some type for an apostrophe, into a space and an accent.
    .replace(/ \u0301|[\u0300-\u036f\p{Cf}\p{Pd}'ʼ"“”`.,;()_]/gu, '');

/** `K. S. Iyer` is also written `KS Iyer`, and `D Souza` as `D'Souza`. */
const withInitialsJoined = (name: string) => loosen(name).replace(/(?<=(?:^|\s)\p{L}) /gu, '');

type Findable = Pick<LeadRow, 'fields' | 'source' | 'form_type' | 'resume_name' | 'search_text'>;

/** The words that the desk shows and `search_text` lacks, loosened. */
export function findTextOf({ fields, source, form_type, resume_name, search_text }: Findable): string {
  const { email = '', phone = '', name, firstName, lastName, company } = JSON.parse(fields);
  const address = emailKey(email);
  const shown = [
    search_text,
    ...[name, firstName, lastName, company].map((text = '') => withInitialsJoined(text)),
    address,
    domainToUnicode(address.replace(/.*@/, '')),
    phone.replace(/\D/g, ''),
    form_type,
    resume_name,
    // As the report spells it.
    campaignKey(JSON.parse(source).utm_campaign),
    ...Object.values(JSON.parse(source)),
  ];
  return wordsOf(loosen(shown.join(' ')))
    .filter((word) => !search_text.includes(word))
    .join(' ');
}

/** Gives `find_text` to leads that were stored without it, in steps that keep nothing else waiting. */
export async function makeFindable(db: Db): Promise<void> {
  for (;;) {
    const rows = await db
      .selectFrom('leads')
      .select(['id', 'fields', 'source', 'form_type', 'resume_name', 'search_text'])
      .where('find_text', 'is', null)
      .limit(200)
      .execute();
    if (rows.length === 0) return;
    const texts = rows.map((row) => sql`when ${row.id} then ${findTextOf(row)}`);
    const ids = rows.map(({ id }) => id);
    await db
      .updateTable('leads')
      .set({ find_text: sql`case id ${sql.join(texts, sql` `)} end` })
      .where('id', 'in', ids)
      .execute();
  }
}

/** An address as it was pasted, and a phone number with or without its prefixes, each become one word. */
export function searchWords(typed: string): string[] {
  const text = foldText(typed).trim();
  const digits = text.replace(/\D/g, '');
  if (/^\+?[\d\s().-]+$/.test(text) && digits.length >= 10 && digits.length <= 14) return [digits.slice(-10)];
  return wordsOf(text.includes('@') ? tidyEmail(text) : text).slice(0, mostWords);
}

export interface Search {
  text: string;
  /** Stored values of choices, each with the label that the desk shows for it. */
  choices: [value: string, label: string][];
  /** The kinds whose notes the reader may see. */
  notesOf: readonly LeadKind[];
}

/** The value stands alone in a field, or among several that were chosen. */
const hasChosen = (value: string) => holds(sql`replace(fields, ${choiceSeparator}, '"')`, JSON.stringify(value));

/** A condition on a lead for each word: it is somewhere in what the desk shows, its notes included. */
export function searchConditions({ text, choices, notesOf }: Search) {
  return searchWords(text).map((word) => {
    const loose = loosen(word) || word;
    const spaced = word.replace(/(?<=\p{L})[\p{Pd}_.](?=\p{L})/gu, ' ');
    const noted = sql`select lead_id from notes where ${holds(sql.ref('notes.search_text'), loose)}`;
    // One letter is in nearly every label.
    const chosen = loose.length > 1 ? choices.filter(([, label]) => loosen(label).includes(loose)) : [];
    const places = [
      ...[...new Set([word, loose, spaced])].map((spelling) => holds(sql.ref('search_text'), spelling)),
      holds(sql.ref('find_text'), loose),
      ...[...new Set(chosen.map(([value]) => value))].map(hasChosen),
      ...(notesOf.length ? [sql`(kind in (${sql.join(notesOf)}) and id in (${noted}))`] : []),
      // Ids are random, so a shorter word would match strangers.
      ...(/^[\da-f]{8}[\da-f-]*$/.test(word) ? [sql`id like ${`${word}%`}`] : []),
    ];
    return sql<boolean>`(${sql.join(places, sql` or `)})`;
  });
}
