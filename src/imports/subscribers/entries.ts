import { timestamp } from '../../store/schema';
import { ImportRefused } from '../importer';
import { AmbiguousDate, type DateOrder, dateReader, isDate } from '../sheets/dates';
import type { Sheet } from '../sheets/read-sheet';
import {
  addressIn,
  hintsAtLeaving,
  isNo,
  isYes,
  type Key,
  type Standing,
  standingOf,
  standingOfFile,
  standings,
} from './meanings';

/** What one row says about one address. */
export interface Entry {
  where: string;
  email: string;
  standing: Standing;
  /** Why they are not subscribed. Like every line of the report, it repeats nothing that the row holds. */
  reason?: string;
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

type Row = Sheet<Key>['rows'][number];
type Verdict = Pick<Entry, 'standing' | 'reason'>;

export const byStanding = (one: Verdict, other: Verdict) =>
  standings.indexOf(one.standing) - standings.indexOf(other.standing);

const refusal = (reason: string): Verdict => ({ standing: 'not subscribed', reason });

function statusReader({ rows, columns, headings }: Sheet<Key>, key: 'status' | 'agreed') {
  const heading = headings[columns[key] ?? -1];
  // In a column that only marks those who left, an empty cell marks nothing.
  const marks = rows.flatMap(({ values }) => (values[key] ? [standingOf(values[key])] : []));
  const onlyMarksLeavers = marks.length > 0 && marks.every((mark) => mark === 'left' || mark === 'bounced');

  return ({ values: { [key]: cell } }: Row): Verdict => {
    const standing = standingOf(cell);
    if (standing && standing !== 'not subscribed') return { standing };
    if (!heading || isYes(cell) || (cell ? key === 'agreed' && isDate(cell) : onlyMarksLeavers))
      return { standing: 'subscribed' };
    if (standing || (cell && isNo(cell))) return refusal(`"${heading}" says that they are not subscribed.`);
    return refusal(
      `"${heading}" ${cell ? 'holds a status that is not known' : 'is empty'}. If they agreed, write "subscribed" there.`,
    );
  };
}

function verdictOfFile({ columns }: Sheet<Key>, { path, allLeft }: Reading): Verdict {
  const standing = allLeft ? 'left' : standingOfFile(path);
  if (standing) return { standing, reason: 'It is in a file of people who are not subscribed.' };
  const saysWhoLeft = ['status', 'agreed', 'optedOut', 'leftAt'].some((key) => key in columns);
  if (saysWhoLeft || !hintsAtLeaving(path)) return { standing: 'subscribed' };
  return refusal('The file’s name suggests people who left. Give it as the sheet of those who left, or rename it.');
}

export function entriesIn(sheet: Sheet<Key>, reading: Reading): Entry[] {
  const { rows } = sheet;
  const { list, lists } = reading;
  const ofFile = verdictOfFile(sheet, reading);
  const statusReaders = [statusReader(sheet, 'status'), statusReader(sheet, 'agreed')];
  const dateCells = rows.flatMap(({ values }) => [
    values.subscribedAt,
    values.confirmedAt,
    values.agreed,
    values.leftAt,
    values.optedOut,
    values.bounced,
  ]);
  const readDate = dateReader(dateCells, reading.timeZone, reading.dateOrder);
  const namesOurLists = rows.some(({ values }) => lists.includes(values.list.toLowerCase()));
  const now = timestamp();

  return rows.flatMap((row): Entry | [] => {
    const { values, cells } = row;
    const where = reading.where(row.row);
    const leaveOut = (why: string): [] => {
      reading.leaveOut(where, why);
      return [];
    };
    const dateOf = (cell: string) => {
      try {
        const time = readDate(cell);
        // A date in the future is wrong, and would outlast an erasure's cover when a backup is restored.
        return time && time <= now ? time : undefined;
      } catch (error) {
        if (!(error instanceof AmbiguousDate)) throw error;
        throw new ImportRefused(
          `Row ${row.row} of ${reading.path} has the date ${cell}, and nothing shows whether the day or the month comes first. Choose the order of dates: --date-order day-first or month-first.`,
        );
      }
    };

    // In a bare column, the comma of `Rao, Asha <asha@example.com>` splits the cell.
    const isBare = Object.keys(sheet.columns).length === 1 && cells.some((cell) => cell.endsWith('>'));
    const email = addressIn(values.email) ?? (isBare ? addressIn(cells.join(' ')) : undefined);
    if (!email) return leaveOut(values.email ? 'That is not one email address.' : 'It has no email address.');
    if (namesOurLists && values.list && values.list.toLowerCase() !== list)
      return leaveOut('It belongs to another list. To import it all the same, choose no column for "List".');

    const verdicts = [ofFile, ...statusReaders.map((read) => read(row))];
    if (row.overflows)
      verdicts.unshift(
        refusal('It has more cells than there are headings. Put a cell that holds the separator in "double quotes".'),
      );
    else if (!isNo(values.optedOut) || !isNo(values.leftAt)) verdicts.push({ standing: 'left' });
    else if (!isNo(values.bounced)) verdicts.push({ standing: 'bounced' });
    const [verdict = ofFile] = verdicts.sort(byStanding);
    if (verdict.standing !== 'subscribed')
      return {
        where,
        email,
        ...verdict,
        leftAt: dateOf(values.leftAt) ?? dateOf(values.optedOut) ?? dateOf(values.bounced),
      };

    const confirmedAt = dateOf(values.confirmedAt);
    const agreedAt = dateOf(values.subscribedAt) ?? dateOf(values.agreed) ?? confirmedAt;
    const hasBadDate = !agreedAt && !(isNo(values.subscribedAt) && isNo(values.confirmedAt));
    return { where, email, standing: 'subscribed', agreedAt, confirmedAt, hasBadDate, wording: values.wording };
  });
}
