import { isDate } from '../sheets/dates';
import type { Sheet } from '../sheets/read-sheet';
import {
  hintsAtLeaving,
  isNo,
  isYes,
  type Key,
  type Standing,
  standingOf,
  standingOfFile,
  standings,
} from './meanings';

export interface Verdict {
  standing: Standing;
  /** Why they are not subscribed. Like every line of the report, it repeats nothing that the row holds. */
  reason?: string;
}

type Rule = (row: Sheet<Key>['rows'][number]) => Verdict;

export const byStanding = (one: Verdict, other: Verdict) =>
  standings.indexOf(one.standing) - standings.indexOf(other.standing);

const subscribed: Verdict = { standing: 'subscribed' };
const refusal = (reason: string): Verdict => ({ standing: 'not subscribed', reason });
const isGone = (standing?: Standing) => standing === 'left' || standing === 'bounced';

function byFileName({ columns }: Sheet<Key>, path: string): Verdict {
  const standing = standingOfFile(path);
  if (standing) return { standing, reason: 'It is in a file of people who are not subscribed.' };
  const saysWhoLeft = ['status', 'agreed', 'optedOut', 'leftAt'].some((key) => key in columns);
  if (saysWhoLeft || !hintsAtLeaving(path)) return subscribed;
  return refusal('The file’s name suggests people who left. Say that everyone in it has left, or rename it.');
}

function byStatus({ rows, columns, headings }: Sheet<Key>, key: 'status' | 'agreed'): Rule {
  const heading = headings[columns[key] ?? -1];
  if (!heading) return () => subscribed;
  // In a column that only marks those who left, an empty cell marks nothing.
  const marks = rows.flatMap(({ values }) => values[key] || []);
  const onlyMarksLeavers = marks.length > 0 && marks.every((mark) => isGone(standingOf(mark)));

  return ({ values: { [key]: cell } }) => {
    const standing = standingOf(cell);
    const saysNo = `"${heading}" says that they are not subscribed.`;
    if (standing) return { standing, reason: saysNo };
    if (cell ? isYes(cell) || (key === 'agreed' && isDate(cell)) : onlyMarksLeavers) return subscribed;
    if (cell && isNo(cell)) return refusal(saysNo);
    const fault = cell ? 'holds a status that is not known' : 'is empty';
    return refusal(`"${heading}" ${fault}. If they agreed, write "subscribed" there.`);
  };
}

/** The cells of an overflowing row may have shifted, which is no ground for keeping someone off a list for good. */
const byMarks: Rule = ({ values, overflows }) => {
  if (overflows)
    return refusal(
      'It has more cells than there are headings. Put a cell that holds the separator in "double quotes".',
    );
  if (!isNo(values.optedOut) || !isNo(values.leftAt)) return { standing: 'left' };
  return isNo(values.bounced) ? subscribed : { standing: 'bounced' };
};

/** A column that was given no meaning may still be where the sheet says who must not be mailed. */
function byOtherColumns({ unused }: Sheet<Key>): Rule {
  const doubts = unused
    .filter(({ heading }) => !/sms|phone|whatsapp/i.test(heading))
    .map(({ heading, column }) => ({
      column,
      meansLeft: /unsub|opt(ed)?.?out/i.test(heading),
      meansAgreed: /consent|opt(ed)?.?in|permission/i.test(heading),
      verdict: refusal(
        `"${heading}" suggests that they may not be mailed. Choose what it means, or delete that column.`,
      ),
    }));
  return ({ cells }) =>
    doubts.find(({ column, meansLeft, meansAgreed }) => {
      const cell = cells[column];
      if (!cell) return false;
      if (meansLeft && (isYes(cell) || isDate(cell))) return true;
      return (meansAgreed && isNo(cell)) || /^(unsubscribed|opted.out|(hard.)?bounced|cleaned)\b/i.test(cell);
    })?.verdict ?? subscribed;
}

/** Returns a function that says whether a row's address may be mailed. The sign that is most against it wins. */
export function verdictsIn(sheet: Sheet<Key>, path: string): Rule {
  const ofFile = byFileName(sheet, path);
  const rules = [() => ofFile, byMarks, byStatus(sheet, 'status'), byStatus(sheet, 'agreed'), byOtherColumns(sheet)];
  return (row) => rules.map((rule) => rule(row)).sort(byStanding)[0] ?? subscribed;
}
