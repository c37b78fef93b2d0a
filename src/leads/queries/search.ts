import { domainToUnicode } from 'node:url';
import { type Expression, type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { choiceSeparator } from '../../forms/form';
import { emailKey, foldText, wordsOf } from '../../store/keys';
import { containsText } from '../../store/like';
import type { LeadKind } from '../../store/records';
import type { Db, LeadRow, Tables } from '../../store/schema';
import { campaignKey } from '../campaign-keys';
import { strictTermGroups, type Term, termGroups } from '../search-terms';

const unmarked: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/** Folded text without what people add or leave out at will. An Indian script's vowel signs are letters, and stay. */
export const foldLoosely = (text: string) =>
  foldText(text)
    .replace(/[\u00c0-\u024f\u1e00-\u1eff]/g, (letter) => unmarked[letter] ?? letter.normalize('NFD'))
    // Folding turns ´, which some type for an apostrophe, into a space and an accent.
    .replace(/ \u0301|[\u0300-\u036f\p{Cf}\p{Pd}'ʼ"“”`.,;()_]/gu, '');

/** `K. S. Iyer` is also written `KS Iyer`, and `D Souza` as `D'Souza`. */
const withInitialsJoined = (name: string) => foldLoosely(name).replace(/(?<=(?:^|\s)\p{L}) /gu, '');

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
  return wordsOf(foldLoosely(shown.join(' ')))
    .filter((word) => !search_text.includes(word))
    .join(' ');
}

/** Gives `find_text` to leads that were stored without it, in steps that keep nothing else waiting. */
export async function backfillSearchText(db: Db): Promise<void> {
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

export interface Search {
  text: string;
  /** Stored values of choices, each with the label that the desk shows for it. */
  choices: [value: string, label: string][];
  /** The kinds whose notes the reader may see. */
  notesOf: readonly LeadKind[];
  /** For deleting: each word as it is spelt, and only in what the visitor sent. */
  strict?: boolean;
}

/** The value stands alone in a field, or among several that were chosen. */
const hasChosen = (value: string) => containsText(sql`replace(fields, ${choiceSeparator}, '"')`, JSON.stringify(value));

const replacing = (text: RawBuilder<unknown>, marks: readonly string[], by: string) =>
  marks.reduce((inner, mark) => sql`replace(${inner}, ${sql.lit(mark)}, ${sql.lit(by)})`, text);

const typed = sql`search_text`;
const inPhoneNumbers = [' ', '-', '.', '(', ')'];
const aroundAddresses = [',', ';', ':', '(', ')', '<', '>', '[', ']', '"', '!', '?', '. '];

const holdsPhone = (text: RawBuilder<unknown>, digits: string) =>
  containsText(replacing(text, inPhoneNumbers, ''), digits);

/** The whole of it, so that asha@bank.test finds neither natasha@bank.test nor asha@bank.test.in. */
const holdsAddress = (text: RawBuilder<unknown>, address: string) =>
  sql`(${containsText(text, address)} and ${containsText(replacing(sql`' ' || ${text} || ' '`, aroundAddresses, ' '), ` ${address} `)})`;

/** Where a term may be in what the visitor sent, as they spelt it. */
function asSent({ kind, word }: Term): Expression<unknown>[] {
  if (kind === 'id') return [sql`id = ${word}`];
  if (kind === 'address') return [sql`email_key = ${emailKey(word)}`, holdsAddress(typed, word)];
  if (kind === 'phone') return [holdsPhone(typed, word)];
  // Ids are random, so a shorter word would match strangers.
  return [containsText(typed, word), ...(/^[\da-f]{8}[\da-f-]*$/.test(word) ? [sql`id like ${`${word}%`}`] : [])];
}

type Notes = SelectQueryBuilder<Tables, 'notes', object>;

/** Its other spellings, and the rest of what the desk shows: choices, the form, the source and notes. */
function asShown({ kind, word }: Term, { choices, notesOf }: Search, notes: Notes): Expression<unknown>[] {
  if (kind === 'id') return [];
  const loose = foldLoosely(word) || word;
  const isIn = { word: containsText, address: holdsAddress, phone: holdsPhone }[kind];
  const noted = notes.select('lead_id').where(sql<boolean>`${isIn(sql`notes.search_text`, loose)}`);
  const inNotes = notesOf.length ? [sql`(kind in (${sql.join(notesOf)}) and id in ${noted})`] : [];
  if (kind === 'address') return inNotes;

  const spaced = word.replace(/(?<=\p{L})[\p{Pd}_.](?=\p{L})/gu, ' ');
  const spellings = [...new Set([loose, spaced])].filter((spelling) => spelling !== word);
  // One letter is in nearly every label.
  const chosen = loose.length > 1 ? choices.filter(([, label]) => foldLoosely(label).includes(loose)) : [];
  return [
    ...spellings.map((spelling) => containsText(typed, spelling)),
    containsText(sql`find_text`, loose),
    ...[...new Set(chosen.map(([value]) => value))].map(hasChosen),
    ...inNotes,
  ];
}

/** Conditions that a lead must all meet. */
export function searchConditions(search: Search, notes: Notes) {
  const { text, strict } = search;
  const groups = strict ? strictTermGroups(text) : termGroups(text);
  if (strict && groups.length === 0) return [sql<boolean>`1 = 0`];
  const placesOf = (term: Term) => [...asSent(term), ...(strict ? [] : asShown(term, search, notes))];
  return groups.map((terms) => sql<boolean>`(${sql.join(terms.flatMap(placesOf), sql` or `)})`);
}
