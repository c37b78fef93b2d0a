import type { Sources } from '../content/content';
import { oldAddressKey, redirectTable } from '../content/kinds/redirects';
import { vendor } from '../content/kinds/vendor';
import { anyBlock } from '../content/parts';
import { kindOf } from '../content/read-content';
import { writeRedirectTable } from '../content/write-redirects';
import { fill, type Placeholders } from '../lib/placeholders';
import { type Changes, documentsIn, withChanges } from '../render/snapshot';
import type { Move } from './contract';
import { asPattern } from './needed-drafts';
import { writtenAddress } from './summary';

export const redirectsFile = 'redirects.csv';

/** Undefined if the vendor's facts have a fault, which the publish will then report. */
export function vendorPlaceholders(sources: Sources): Placeholders | undefined {
  const file = vendor.files;
  const facts = vendor.read(sources[file] ?? '', { file, name: '', placeholders: {}, block: anyBlock, report() {} });
  return facts && vendor.placeholders(facts);
}

function addressesIn(sources: Sources, placeholders: Placeholders): Map<string, string> {
  const written = Object.keys(sources).map((file) => [file, writtenAddress(file, sources)] as const);
  return new Map(written.flatMap(([file, address]) => (address ? [[file, fill(address, placeholders)]] : [])));
}

/** An address on this site, wherever it is written: with a host or without, before a query, a fragment or a full stop. */
const addressPattern = /(?<=^|[\s"'(<=[,])(https?:\/\/[^\s/"']+)?(\/[\w{}/.-]*[\w}])(?![\w%-])/gm;

/** Gives a function that points a text's links at the new addresses. */
export function linkRewriter(moves: Move[], placeholders: Placeholders) {
  const ownHost = new RegExp(`//(www\\.)?(\\{host\\}|${asPattern(placeholders.host ?? '')})$`);
  return (text: string) =>
    text.replace(addressPattern, (whole, origin = '', path) => {
      const move = (!origin || ownHost.test(origin)) && moves.find(({ from }) => from === fill(path, placeholders));
      return move ? origin + move.to : whole;
    });
}

/**
 * Adds to the edits what a changed address calls for: a redirect from the old one, and mended links. It finds the
 * pages that move by themselves, also with the vendor's name. `given` are the moves that it cannot see.
 */
export function withMoves(sources: Sources, edits: Changes, given: Move[] = []): { edits: Changes; moves: Move[] } {
  const [before, after] = [documentsIn(sources), documentsIn(withChanges(sources, edits))];
  const [was, is] = [before, after].map(vendorPlaceholders);
  if (!is) return { edits, moves: [] };

  const [old, current] = [addressesIn(before, was ?? is), addressesIn(after, is)];
  const served = new Set(current.values());
  const found = [...old].map(([file, from]) => {
    // The translations of a page that is removed go where its own visitors do.
    const original = kindOf(file) === 'translations' && given.find((move) => move.from === from.replace(/^\/\w+/, ''));
    return { from, to: current.get(file) ?? (original ? original.to : from) };
  });
  const moves = [...found, ...given].filter(({ from, to }) => from !== to && from !== '/' && !served.has(from));
  const arrived = new Set([...served].filter((address) => ![...old.values()].includes(address)).map(oldAddressKey));

  const mend = linkRewriter(moves, is);

  const mended: Changes = {};
  for (const [file, text] of Object.entries(moves.length ? after : {}))
    if (kindOf(file) !== 'redirects' && mend(text) !== text) mended[file] = mend(text);

  const rows = redirectTable(after[redirectsFile] ?? '');
  // A page that takes a redirected address, as one does that moves back, ends that redirect.
  const kept = rows?.filter(({ from }) => !arrived.has(oldAddressKey(fill(from, is))));
  if (rows && kept && (moves.length || kept.length < rows.length)) {
    const added = moves.filter((move) => !kept.some(({ from }) => oldAddressKey(from) === oldAddressKey(move.from)));
    mended[redirectsFile] = writeRedirectTable([...kept.map(({ from, to }) => ({ from, to: mend(to) })), ...added]);
  }
  return { edits: { ...edits, ...mended }, moves };
}
