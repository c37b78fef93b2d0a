import { isScalar, Scalar, type YAMLSeq } from 'yaml';

// Between [ and ], YAML ends an entry at every comma, even one that is plainly part of its text.

/**
 * Matches a list of plain numbers, such as `[100,200,300]`. `[5,000]` does not match, because 000 has a leading zero.
 */
const onlyNumbers = /^\[\s*(-?(0|[1-9]\d*)(\.\d+)?(,|,?\s*\]$))+$/;

/** Joining stops at this length: no field allows more, and the time taken grows quadratically. */
const longestEntry = 5000;

const count = (text: string, mark: string) => text.split(mark).length - 1;

/** Joins the entries that a comma cut inside a number, as in `5,000`, or inside round brackets. */
export function rejoinCutEntries(list: YAMLSeq, source: string) {
  const [listStart, listEnd] = list.range ?? [];
  const typed = source.slice(listStart, listEnd);
  if (onlyNumbers.test(typed.replace(/,\s*\n\s*/g, ','))) return;
  const partsWithSpaces = /,\s/.test(typed);

  function isCut(before: string, after: string) {
    if (before.length > longestEntry) return false;
    if (count(before, '(') > count(before, ')')) return /^[^(]{0,500}\)/.test(after);
    if (!/\d$/.test(before) || !/^,\d/.test(after)) return false;
    const groupsDigits = /^(,\d\d){0,9},\d{3}(?!\w)/.test(after);
    return groupsDigits || (partsWithSpaces && Number.isNaN(Number(before)));
  }

  const rangeOf = (item: unknown) => (isScalar(item) && item.type === 'PLAIN' ? item.range : undefined);
  const entries: unknown[] = [];
  for (const item of list.items) {
    const [last, own] = [rangeOf(entries.at(-1)), rangeOf(item)];
    if (last && own && isCut(source.slice(last[0], last[1]), source.slice(last[1], listEnd))) {
      const text = source.slice(last[0], own[1]).replace(/\s*\n\s*/g, ' ');
      entries[entries.length - 1] = Object.assign(new Scalar(text), {
        type: 'PLAIN',
        source: text,
        range: [last[0], own[1], own[2]],
      });
    } else entries.push(item);
  }
  list.items = entries;
}
