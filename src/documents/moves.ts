import type { Sources } from '../content/content';
import { oldAddressKey, redirectTable } from '../content/kinds/redirects';
import { vendor } from '../content/kinds/vendor';
import { anyBlock } from '../content/parts';
import { kindOf } from '../content/read-content';
import { writeRedirectTable } from '../content/write-redirects';
import { fill, type Placeholders } from '../lib/placeholders';
import { type Changes, documentsIn, withChanges } from '../render/snapshot';
import { asPattern } from './needed-drafts';
import { writtenAddress } from './summary';

export interface Move {
  from: string;
  to: string;
}

export const redirectsFile = 'redirects.csv';

/** Undefined if vendor.yaml has a fault, which the publish will then report. */
export function vendorPlaceholders(sources: Sources): Placeholders | undefined {
  const file = vendor.files;
  const facts = vendor.read(sources[file] ?? '', { file, name: '', placeholders: {}, block: anyBlock, report() {} });
  return facts && vendor.placeholders(facts);
}

function addressesIn(sources: Sources, placeholders: Placeholders): Map<string, string> {
  const written = Object.keys(sources).map((file) => [file, writtenAddress(file, sources)] as const);
  return new Map(written.flatMap(([file, address]) => (address ? [[file, fill(address, placeholders)]] : [])));
}

/** Matches a path in a text, with or without an origin. The match stops before a query, a fragment or a full stop. */
const addressPattern = /(?<=^|[\s"'(<=[,])(https?:\/\/[^\s/"']+)?(\/[\w{}/.-]*[\w}])(?![\w%-])/gm;

/** Returns a function that rewrites a text's links to the new addresses. */
export function linkRewriter(moves: Move[], placeholders: Placeholders) {
  const ownHost = new RegExp(`//(www\\.)?(\\{host\\}|${asPattern(placeholders.host ?? '')})$`);
  return (text: string) =>
    text.replace(addressPattern, (whole, origin = '', path) => {
      const move = (!origin || ownHost.test(origin)) && moves.find(({ from }) => from === fill(path, placeholders));
      return move ? origin + move.to : whole;
    });
}

/**
 * Extends the edits for each changed address, with a redirect from the old address and updated links. Pages whose
 * address changes are detected here, even when the vendor's name is the cause. `given` lists any other moves.
 */
export function withMoves(sources: Sources, edits: Changes, given: Move[] = []): { edits: Changes; moves: Move[] } {
  const [before, after] = [documentsIn(sources), documentsIn(withChanges(sources, edits))];
  const [was, is] = [before, after].map(vendorPlaceholders);
  if (!is) return { edits, moves: [] };

  const [old, current] = [addressesIn(before, was ?? is), addressesIn(after, is)];
  const served = new Set(current.values());
  const found = [...old].map(([file, from]) => {
    // The translations of a removed page redirect to the same place as that page.
    const original = kindOf(file) === 'translations' && given.find((move) => move.from === from.replace(/^\/\w+/, ''));
    return { from, to: current.get(file) ?? (original ? original.to : from) };
  });
  const moves = [...found, ...given].filter(({ from, to }) => from !== to && from !== '/' && !served.has(from));
  const arrived = new Set([...served].filter((address) => ![...old.values()].includes(address)).map(oldAddressKey));

  const fixLinks = linkRewriter(moves, is);

  const fixes: Changes = {};
  for (const [file, text] of Object.entries(moves.length ? after : {}))
    if (kindOf(file) !== 'redirects' && fixLinks(text) !== text) fixes[file] = fixLinks(text);

  const rows = redirectTable(after[redirectsFile] ?? '');
  // Drop a redirect when a page now has its old address, for example after moving back.
  const kept = rows?.filter(({ from }) => !arrived.has(oldAddressKey(fill(from, is))));
  if (rows && kept && (moves.length || kept.length < rows.length)) {
    const added = moves.filter((move) => !kept.some(({ from }) => oldAddressKey(from) === oldAddressKey(move.from)));
    fixes[redirectsFile] = writeRedirectTable([...kept.map(({ from, to }) => ({ from, to: fixLinks(to) })), ...added]);
  }
  return { edits: { ...edits, ...fixes }, moves };
}
