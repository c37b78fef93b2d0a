import { domainToUnicode } from 'node:url';
import { type Expression, type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { choiceSeparator } from '../../forms/form';
import { emailKey, foldText, wordsOf } from '../../store/keys';
import { containsText } from '../../store/like';
import type { LeadKind } from '../../store/records';
import type { Db, LeadRow, Tables } from '../../store/schema';
import { campaignKey } from '../campaign-keys';
import { strictTermGroups, type Term, termGroups } from '../search-terms';
import { plainRequests } from '../wording';

const plainLetters: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/**
 * Normalises text for search by also removing accents and optional punctuation. The vowel signs of Indian scripts are
 * kept, because they act as letters.
 */
export const foldLoosely = (text: string) =>
  foldText(text)
    .replace(/[\u00c0-\u024f\u1e00-\u1eff]/g, (letter) => plainLetters[letter] ?? letter.normalize('NFD'))
    // `foldText` turns ´, which some people type as an apostrophe, into a space and a combining accent.
    .replace(/ \u0301|[\u0300-\u036f\p{Cf}\p{Pd}'ʼ"“”`.,;()_]/gu, '');

/** Joins initials, so that `K. S. Iyer` matches `KS Iyer`, and `D Souza` matches `D'Souza`. */
const withInitialsJoined = (name: string) => foldLoosely(name).replace(/(?<=(?:^|\s)\p{L}) /gu, '');

type SearchableRow = Pick<LeadRow, 'fields' | 'source' | 'form_type' | 'resume_name' | 'search_text'>;

/** Builds the `find_text` column: the loosely folded words that the desk shows for a lead and `search_text` lacks. */
export function findTextOf({ fields, source, form_type, resume_name, search_text }: SearchableRow): string {
  const { email = '', phone = '', name, firstName, lastName, company } = JSON.parse(fields);
  const origin = JSON.parse(source);
  const address = emailKey(email);
  const shown = [
    search_text,
    ...[name, firstName, lastName, company].map((text = '') => withInitialsJoined(text)),
    address,
    domainToUnicode(address.replace(/.*@/, '')),
    phone.replace(/\D/g, ''),
    form_type,
    resume_name,
    // The campaign's name as the report shows it.
    campaignKey(origin.utm_campaign),
    ...Object.values(origin),
  ];
  return wordsOf(foldLoosely(shown.join(' ')))
    .filter((word) => !search_text.includes(word))
    .join(' ');
}

/** Fills in `find_text` for leads stored without it, in small batches so that other queries are not blocked. */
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
  /** The kinds of lead whose notes the user may see. */
  notesOf: readonly LeadKind[];
  /** Matches only exact spellings, and only in what the visitor sent. This is used when deleting leads. */
  strict?: boolean;
}

/** Matches a field that has this value, either alone or as one of several choices. */
const hasChosen = (value: string) => containsText(sql`replace(fields, ${choiceSeparator}, '"')`, JSON.stringify(value));

const replacing = (text: RawBuilder<unknown>, marks: readonly string[], by: string) =>
  marks.reduce((inner, mark) => sql`replace(${inner}, ${sql.lit(mark)}, ${sql.lit(by)})`, text);

const submittedText = sql`search_text`;
const phoneSeparators = [' ', '-', '.', '(', ')'];
const addressDelimiters = [',', ';', ':', '(', ')', '<', '>', '[', ']', '"', '!', '?', '. '];

const containsPhone = (text: RawBuilder<unknown>, digits: string) =>
  containsText(replacing(text, phoneSeparators, ''), digits);

/** Matches only a whole address, so that asha@bank.test finds neither natasha@bank.test nor asha@bank.test.in. */
const containsAddress = (text: RawBuilder<unknown>, address: string) =>
  sql`(${containsText(text, address)} and ${containsText(replacing(sql`' ' || ${text} || ' '`, addressDelimiters, ' '), ` ${address} `)})`;

/** Conditions that match a term, exactly as spelt, in what the visitor sent. */
function exactMatches({ kind, word }: Term): Expression<unknown>[] {
  if (kind === 'id') return [sql`id = ${word}`];
  if (kind === 'address') return [sql`email_key = ${emailKey(word)}`, containsAddress(submittedText, word)];
  if (kind === 'phone') return [containsPhone(submittedText, word)];
  // A word matches the start of an id only from eight hex digits. A shorter one would match random leads.
  return [
    containsText(submittedText, word),
    ...(/^[\da-f]{8}[\da-f-]*$/.test(word) ? [sql`id like ${`${word}%`}`] : []),
  ];
}

type Notes = SelectQueryBuilder<Tables, 'notes', object>;

/**
 * Conditions that match a term's other spellings, and the rest of what the desk shows: choices, form, source, notes.
 */
function looseMatches({ kind, word }: Term, { choices, notesOf }: Search, notes: Notes): Expression<unknown>[] {
  if (kind === 'id') return [];
  const loose = foldLoosely(word) || word;
  const isIn = { word: containsText, address: containsAddress, phone: containsPhone }[kind];
  const noted = notes.select('lead_id').where(sql<boolean>`${isIn(sql`notes.search_text`, loose)}`);
  const inNotes = notesOf.length ? [sql`(kind in (${sql.join(notesOf)}) and id in ${noted})`] : [];
  if (kind === 'address') return inNotes;

  const spaced = word.replace(/(?<=\p{L})[\p{Pd}_.](?=\p{L})/gu, ' ');
  const spellings = [...new Set([loose, spaced])].filter((spelling) => spelling !== word);
  // A single letter would match nearly every label.
  const isShownAs = ([, label]: [string, string]) => loose.length > 1 && foldLoosely(label).includes(loose);
  const chosen = choices.filter(isShownAs);
  const formTypes = Object.entries(plainRequests).filter(isShownAs);
  return [
    ...spellings.map((spelling) => containsText(submittedText, spelling)),
    containsText(sql`find_text`, loose),
    ...[...new Set(chosen.map(([value]) => value))].map(hasChosen),
    ...formTypes.map(([formType]) => sql`form_type = ${formType}`),
    ...inNotes,
  ];
}

/** The SQL conditions for a search. A lead must meet all of them. */
export function searchConditions(search: Search, notes: Notes) {
  const { text, strict } = search;
  const groups = strict ? strictTermGroups(text) : termGroups(text);
  if (strict && groups.length === 0) return [sql<boolean>`1 = 0`];
  const matchesOf = (term: Term) => [...exactMatches(term), ...(strict ? [] : looseMatches(term, search, notes))];
  return groups.map((terms) => sql<boolean>`(${sql.join(terms.flatMap(matchesOf), sql` or `)})`);
}
