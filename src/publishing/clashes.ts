import type { Sources } from '../content/data';
import {
  oldAddressKey,
  onlyRespells,
  type RedirectRow,
  readRow,
  redirectRows,
  redirectsFile,
} from '../content/kinds/redirects';
import { perObject } from '../lib/memo';
import { withChanges } from '../render/snapshot';
import { addressesIn } from './addresses';

/** A row such as `/about/` to `/about` takes nothing from the page that it leads to. */
function isToItself(row: RedirectRow): boolean {
  const reading = readRow(row, {});
  return 'redirect' in reading && onlyRespells(reading.redirect);
}

const redirectedIn = perObject((data: Sources[string]) => {
  const rows = redirectRows(data).filter((row) => !isToItself(row));
  return new Set(rows.map(({ from }) => oldAddressKey(from)));
});

/** Leaves out each shipped page whose address the team has used for a page or a redirect, as a new release's may be. */
export function withoutClashes(sources: Sources, shipped: Sources): Sources {
  const addresses = addressesIn(sources);
  const redirects = sources[redirectsFile];
  const redirected = redirects && redirects !== shipped[redirectsFile] ? redirectedIn(redirects) : undefined;
  const untouched = new Map<string, string>();
  for (const file of Object.keys(shipped))
    if (sources[file] === shipped[file] && addresses.has(file) && !file.startsWith('forms/'))
      untouched.set(`${addresses.get(file)}`, file);

  const clashing = [...untouched].flatMap(([address, file]) => (redirected?.has(oldAddressKey(address)) ? file : []));
  for (const [file, address] of addresses)
    if (untouched.has(address) && sources[file] !== shipped[file]) clashing.push(`${untouched.get(address)}`);
  return clashing.length ? withChanges(sources, Object.fromEntries(clashing.map((file) => [file, null]))) : sources;
}
