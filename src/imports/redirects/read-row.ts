import type { RedirectRow } from '../../content/kinds/redirects';
import { plainWord } from '../sheets/columns';
import type { Sheet } from '../sheets/read-sheet';
import { looksLikePattern, withWildcard } from './patterns';
import { type Column, qualifiers } from './sheet';

/** What the words in a row say of it. The first that fits is taken. */
const senses = {
  temporary: /^(30[237]|found$|temp|movedtemp)/,
  permanent: /^(30[18]|perm|movedperm)/,
  gone: /^([45]\d\d|error$|gone$|notfound$)/,
  passed: /^(200|pass$|passthrough$|rewrite$|proxy$)/,
  noTarget: /^(random|nothing|ignore|304)$/,
  off: /^(disabled|inactive|off|trash(ed)?|deleted?|draft|paused|pending|expired)$/,
  pattern: /^(regexp?|regularexpression)$/,
  exact: /^(exact(match)?|plain|equals?)$/,
  start: /^(start|starts?with|beginswith|prefix)$/,
  end: /^(end|ends?with|suffix)$/,
  contains: /^contains?$/,
  ordinary: /^(url|redirect|wildcard|active|enabled|on|live|published|)$/,
};
type Sense = keyof typeof senses;

const reasons: Partial<Record<Sense, string>> = {
  off: 'it was switched off',
  gone: 'it answered with an error, not a redirect. Here an address without a page or a redirect gets 404',
  passed: 'it showed another page without redirecting, which this site does not do',
  noTarget: 'it led to no fixed address',
  contains: 'it matched anywhere in an address, and a redirect here has only one *',
};

/** What "yes" and "no" stand for, under a heading or else in a column. */
const answers: Record<string, [yes: string, no: string]> = {
  temporary: ['temporary', 'permanent'],
  permanent: ['permanent', 'temporary'],
  disabled: ['disabled', 'active'],
  status: ['active', 'disabled'],
  regex: ['regex', 'exact'],
};

function senseOf(cell: string, heading: string, column: Column): Sense | undefined {
  // A spreadsheet may have saved 1 as 1.0.
  const plain = plainWord(cell.normalize('NFKC').replace(/^(\d+)[.,]0+$/, '$1'));
  const answer = [/^(1|yes|y|true|x)$/, /^(0|no|n|false)$/].findIndex((words) => words.test(plain));
  const named = plainWord(heading);
  const word = answers[Object.hasOwn(answers, named) ? named : column]?.[answer] ?? plain;
  return (Object.keys(senses) as Sense[]).find((sense) => senses[sense].test(word));
}

export type Reading = { why: string } | { row: RedirectRow; wasPattern: boolean; unknown: string[] };

/** Turns a row of another program's sheet into a redirect that does the same, or says why there is none. */
export function readSheetRow({ headings, columns }: Sheet<Column>, line: Sheet<Column>['rows'][number]): Reading {
  const { from, to } = line.values;
  if (line.overflows)
    return { why: 'it has more cells than there are headings. Put an address with a comma in "quotes"' };
  const said = qualifiers.map((column) => {
    const [cell, heading = ''] = [line.values[column], headings[columns[column] ?? -1]];
    return { column, quote: `${heading}: ${cell}`, sense: senseOf(cell, heading, column) };
  });
  const says = (sense: Sense) => said.some((each) => each.sense === sense);
  for (const [sense, reason] of Object.entries(reasons)) {
    const found = said.find((each) => each.sense === sense);
    if (found) return { why: `${reason} (${found.quote})` };
  }
  // A person's own sheet uses `type` and `status` for notes, such as "Blog" or "Checked". The other columns are rules.
  const unknown = said.filter(({ sense }) => !sense);
  const rule = unknown.find(({ column }) => column !== 'type' && column !== 'status');
  if (rule) return { why: `“${rule.quote}” is not understood` };
  if (!from || !to) return { why: `it has no ${from ? 'new' : 'old'} address` };
  // This is what the Redirection plugin exports in place of a row's conditions.
  if (to === '/unknown') return { why: 'it depended on the visitor, such as their login or browser' };
  if (says('exact') && !says('pattern') && from.startsWith('^'))
    return { why: 'it is written as a pattern but not marked as one, so it matched nothing' };

  let addresses: { from: string; to: string } | undefined = { from, to };
  if (says('start')) addresses = { from: `${from}*`, to };
  else if (says('end')) addresses = { from: `*${from}`, to };
  else if (says('pattern') || (!says('exact') && looksLikePattern(from))) addresses = withWildcard(from, to);
  else if (from.includes('*')) addresses = { from, to: to.replace(/\$1|:splat/g, '*') };
  if (!addresses) return { why: 'one * cannot say this pattern. Add redirects for the addresses that it caught' };
  return {
    row: { ...addresses, ...(says('temporary') && { temporary: true }) },
    wasPattern: addresses.from !== from || addresses.to !== to,
    unknown: unknown.map(({ quote }) => quote),
  };
}
