import { timestamp } from '../../store/schema';
import { ImportRefused } from '../importer';
import { AmbiguousDate, type DateOrder, dateReader } from '../sheets/dates';
import type { Sheet } from '../sheets/read-sheet';
import { addressIn, isNo, type Key } from './meanings';
import { type Verdict, verdictsIn } from './verdicts';

/** What one row says about one address. */
export interface Entry extends Verdict {
  where: string;
  email: string;
  agreedAt?: string;
  confirmedAt?: string;
  leftAt?: string;
  wording?: string;
  hasBadDate?: boolean;
}

export interface Reading {
  path: string;
  /** The sheet was given as the list of those who left. */
  allLeft: boolean;
  list: string;
  lists: string[];
  timeZone: string;
  dateOrder?: DateOrder;
  where(row: number): string;
  leaveOut(where: string, why: string): void;
}

const dateKeys = ['subscribedAt', 'confirmedAt', 'agreed', 'leftAt', 'optedOut', 'bounced'] as const;

function datesIn({ rows }: Sheet<Key>, { path, timeZone, dateOrder }: Reading) {
  const read = dateReader(
    rows.flatMap(({ values }) => dateKeys.map((key) => values[key])),
    timeZone,
    dateOrder,
  );
  const now = timestamp();
  return (row: number, cell: string) => {
    try {
      const time = read(cell);
      // A date in the future is wrong, and would escape an erasure when a backup is restored.
      return time && time <= now ? time : undefined;
    } catch (error) {
      if (!(error instanceof AmbiguousDate)) throw error;
      throw new ImportRefused(
        `Row ${row} of ${path} has the date ${cell}, and nothing shows whether the day or the month comes first. Choose the order of dates (--date-order day-first or month-first).`,
      );
    }
  };
}

export function entriesIn(sheet: Sheet<Key>, reading: Reading): Entry[] {
  const { list, lists } = reading;
  const verdictOf = verdictsIn(sheet, reading.path);
  const readDate = datesIn(sheet, reading);
  const namesOurLists = sheet.rows.some(({ values }) => lists.includes(values.list.toLowerCase()));
  const isBare = Object.keys(sheet.columns).length === 1;

  return sheet.rows.flatMap((row): Entry | [] => {
    const { values, cells } = row;
    const where = reading.where(row.row);
    const dateOf = (key: Key) => readDate(row.row, values[key]);
    const leaveOut = (why: string): [] => {
      reading.leaveOut(where, why);
      return [];
    };

    // In a bare column, the comma of `Rao, Asha <asha@example.com>` splits the cell.
    const email = addressIn(values.email) ?? (isBare && cells.at(-1)?.endsWith('>') && addressIn(cells.join(' ')));
    if (!email) return leaveOut(values.email ? 'That is not one email address.' : 'It has no email address.');
    if (namesOurLists && values.list && values.list.toLowerCase() !== list)
      return leaveOut('It belongs to another list. To import it all the same, choose no column for "List".');

    const verdict = verdictOf(row);
    if (reading.allLeft && verdict.standing !== 'bounced')
      return { where, email, standing: 'left', leftAt: dateOf('leftAt') };
    if (verdict.standing !== 'subscribed')
      return { where, email, ...verdict, leftAt: dateOf('leftAt') ?? dateOf('optedOut') ?? dateOf('bounced') };

    const confirmedAt = dateOf('confirmedAt');
    const agreedAt = dateOf('subscribedAt') ?? dateOf('agreed') ?? confirmedAt;
    const hasBadDate = !agreedAt && !(isNo(values.subscribedAt) && isNo(values.confirmedAt));
    return { where, email, standing: 'subscribed', agreedAt, confirmedAt, hasBadDate, wording: values.wording };
  });
}
