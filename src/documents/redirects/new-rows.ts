import { type Data, type Sources, unreadIn } from '../../content/data';
import { onlyRespells, type RedirectRow, readRow, redirectRows } from '../../content/kinds/redirects';
import { limits } from '../../content/limits';
import { vendorPlaceholders } from '../../publishing/addresses';

/** Why a row was not added. */
export interface Refusal {
  outcome: 'already here' | 'left out';
  why: string;
}

/** Rows that have no entry here were added. */
export type Refusals = Map<RedirectRow, Refusal>;

export const leftOut = (why: string): Refusal => ({ outcome: 'left out', why });

/** Reads rows with the site's placeholders, so that all spellings of an address compare equal. */
export function rowsOf(sources: Sources) {
  const placeholders = vendorPlaceholders(sources) ?? {};
  const read = (row: RedirectRow) => readRow(row, placeholders);

  /** The redirects of a list, by old address. */
  const byKey = (data?: Data) =>
    new Map(
      redirectRows(data).flatMap((row) => {
        const reading = read(row);
        return 'key' in reading ? [[reading.key, reading.redirect] as const] : [];
      }),
    );

  /** Refuses the rows that are faulty in themselves, or whose old address is in the list or in an earlier row. */
  function refusalsIn(data: Data | undefined, rows: RedirectRow[]): Refusals {
    const [listed, existing] = [byKey(data), redirectRows(data)];
    // The margin is for the punctuation that the size of a document includes.
    const sizeOf = ({ from, to }: RedirectRow) => from.length + to.length + 3;
    let [count, size] = [existing.length, existing.reduce((sum, row) => sum + sizeOf(row), 0)];

    function refusalOf(row: RedirectRow): Refusal | undefined {
      if (data && unreadIn(data)) return leftOut('the draft of Redirects has a fault in its source. Mend that first');
      if (/[\p{Cc}\p{Cs}\uFFFD]/u.test(row.from + row.to))
        return leftOut('it holds a line break or a broken character');
      const reading = read(row);
      if ('fault' in reading) return leftOut(reading.fault);
      const { key, redirect } = reading;
      const earlier = listed.get(key);
      if (earlier && earlier.to !== redirect.to)
        return leftOut(`another redirect sends it to ${earlier.to}, and stays`);
      if (earlier && earlier.temporary !== redirect.temporary)
        return leftOut(`it has a ${earlier.temporary ? 'temporary' : 'permanent'} redirect there already, which stays`);
      if (earlier) return { outcome: 'already here', why: 'it has that redirect already' };
      if (onlyRespells(redirect))
        return leftOut('it leads to itself. Capitals, a last slash and the host make no difference here');
      if (count >= limits.redirects || size + sizeOf(row) >= limits.redirectCharacters - 2)
        return leftOut('the list of redirects is full. One with a * can stand for a whole section');
      listed.set(key, redirect);
      count++;
      size += sizeOf(row);
    }
    return new Map(
      rows.flatMap((row) => {
        const refusal = refusalOf(row);
        return refusal ? [[row, refusal] as const] : [];
      }),
    );
  }
  return { read, byKey, refusalsIn };
}

export const withRows = (data: Data | undefined, rows: RedirectRow[]): Data => ({
  rows: [...redirectRows(data), ...redirectRows({ rows })],
});
