import { type Data, type Sources, sameData } from '../content/data';
import { nameOf } from '../content/document-name';
import { oldAddressKey, redirectRows, redirectsFile } from '../content/kinds/redirects';
import { mapTexts } from '../content/map-texts';
import { kindOf } from '../content/read-content';
import { fill, type Placeholders } from '../lib/placeholders';
import { addressesIn, ownLink, vendorPlaceholders, writtenAddress } from '../publishing/addresses';
import type { Published } from '../publishing/published';
import { schemaOf } from '../render/document-schema';
import { type Changes, documentsIn, withChanges } from '../render/snapshot';

export interface Move {
  from: string;
  to: string;
}

/** Brings a document up to date with a change that was made elsewhere. */
export type Rewrite = (file: string, data: Data) => Data;

function linkRewriter(moves: Move[], placeholders: Placeholders): Rewrite {
  const targets = new Map(moves.map(({ from, to }) => [from, to]));
  return (file, data) =>
    mapTexts(schemaOf(file), data, (text, { control }) => {
      const link = control === 'link' && ownLink(text, placeholders);
      const to = link && targets.get(link.path);
      return to ? link.origin + to + link.search + link.hash : text;
    });
}

/** Gives renamed articles and jobs their new names, in the links and the lists of articles of one document. */
export function withNewNames({ renamed, sources }: Pick<Published, 'renamed' | 'sources'>, file: string, data: Data) {
  const moves = Object.entries(renamed).map((paths) => {
    const [from = '', to = ''] = paths.map((path) => writtenAddress(path, {}));
    return { from, to };
  });
  if (moves.length === 0) return data;
  const linked = linkRewriter(moves, vendorPlaceholders(sources) ?? {})(file, data);
  return mapTexts(schemaOf(file), linked, (text, { control }) =>
    control === 'article' ? nameOf(renamed[`articles/${text}.mdx`] ?? `${text}.mdx`) : text,
  );
}

/** Whether the edits leave every address as it is, as most do. */
const keepsAddresses = (sources: Sources, edits: Changes) =>
  Object.entries(edits).every(
    ([file, data]) => data && sources[file] && file !== 'vendor.yaml' && data.path === sources[file].path,
  );

/** What else a change does: `given` moves that no document shows, and a `rewrite` of the documents that refer to it. */
export interface Consequences {
  moves?: Move[];
  rewrite?: Rewrite;
}

/**
 * Extends the edits for each changed address, with a redirect from the old address and updated links. Pages whose
 * address changes are detected here, even when the vendor's name is the cause. The same `rewrite` suits drafts.
 */
export function withMoves(sources: Sources, edits: Changes, { moves: given = [], rewrite: also }: Consequences = {}) {
  if (!given.length && !also && keepsAddresses(sources, edits)) return { edits, moves: [] };
  const after = documentsIn(withChanges(sources, edits));
  const is = vendorPlaceholders(after);
  if (!is) return { edits, moves: [] };

  const [old, current] = [addressesIn(sources), addressesIn(after)];
  const [wasServed, served] = [new Set(old.values()), new Set(current.values())];
  const found = [...old].map(([file, from]) => {
    // The translations of a removed page redirect to the same place as that page.
    const original = kindOf(file) === 'translations' && given.find((move) => move.from === from.replace(/^\/\w+/, ''));
    return { from, to: current.get(file) ?? (original ? original.to : from) };
  });
  const moves = [...found, ...given].filter(({ from, to }) => from !== to && from !== '/' && !served.has(from));
  const arrived = new Set([...served].filter((address) => !wasServed.has(address)).map(oldAddressKey));
  if (!moves.length && !arrived.size && !also) return { edits, moves };

  function withRedirects(data: Data): Data {
    const rows = redirectRows(data);
    const keys = rows.map(({ from }) => oldAddressKey(fill(from, is ?? {})));
    // A redirect is dropped when a page now has its old address, for example after moving back.
    const kept = rows.filter((_, index) => !arrived.has(keys[index] ?? ''));
    const listed = new Set(keys);
    const added = moves.filter(({ from }) => !listed.has(oldAddressKey(from)));
    return added.length || kept.length < rows.length ? { ...data, rows: [...kept, ...added] } : data;
  }
  const fixLinks = linkRewriter(moves, is);
  const rewrite: Rewrite = (file, data) => {
    const linked = moves.length ? fixLinks(file, data) : data;
    const named = also?.(file, linked) ?? linked;
    return file === redirectsFile ? withRedirects(named) : named;
  };
  const fixes = Object.entries(after).flatMap(([file, data]) => {
    const fixed = rewrite(file, data);
    return sameData(fixed, data) ? [] : [[file, fixed]];
  });
  return { edits: { ...edits, ...Object.fromEntries(fixes) } as Changes, moves, rewrite };
}
