import { Node } from 'prosemirror-model';
import { richText } from '../../../../content/rich-text/schema';
import { checkLimit } from './size';

/** Programs nest lists in different ways, or not at all. So each item is read by itself, and nested by its level. */
export interface Item {
  level: number;
  /** Absent for a bullet. */
  number?: number;
  blocks: Node[];
}

interface Branch extends Item {
  children: Branch[];
}

function toLists(branches: Branch[]): Node[] {
  const lists: { start?: number; items: Node[] }[] = [];
  for (const { number, blocks, children } of branches) {
    const item = richText.node('item', null, [...blocks, ...toLists(children)]);
    const list = lists.at(-1);
    const next = list?.start === undefined ? undefined : list.start + list.items.length;
    if (list && number === next) list.items.push(item);
    else lists.push({ start: number, items: [item] });
  }
  return lists.map(({ start, items }) =>
    richText.node(start === undefined ? 'bulletList' : 'numberedList', { start }, items),
  );
}

/** Makes lists of the items that follow one another. An item goes inside the nearest earlier one of a lower level. */
export function nestItems(entries: (Node | Item)[]): Node[] {
  const groups: (Node | Branch[])[] = [];
  let open: Branch[] = [];
  for (const entry of entries) {
    if (entry instanceof Node) {
      groups.push(entry);
      open = [];
      continue;
    }
    if (!open.length) groups.push([]);
    open = open.filter(({ level }) => level < entry.level);
    const branch = { ...entry, children: [] };
    (open.at(-1)?.children ?? (groups.at(-1) as Branch[])).push(branch);
    checkLimit('nesting', open.push(branch));
  }
  return groups.flatMap((group) => (group instanceof Node ? group : toLists(group)));
}

const romanDigits: Record<string, number> = { i: 1, v: 5, x: 10, l: 50, c: 100 };

function fromRoman(numeral: string): number {
  const digits = [...numeral].map((digit) => romanDigits[digit] ?? Number.NaN);
  return digits.reduce((sum, digit, i) => sum + (digit < (digits[i + 1] ?? 0) ? -digit : digit), 0);
}

/** Reads a marker such as "3.", "(c)", "iii." or "2.3". The number before it tells the letter "i" from the numeral. */
export function readNumber(marker: string, previous = 0): number | undefined {
  const digits = marker.match(/^[([]?(?:\d+\.)*(\d{1,9})[.)\]]?$/)?.[1];
  if (digits) return Number(digits);
  const letters = marker.toLowerCase().match(/^[([]?([a-z]{1,8})[.)\]]$/)?.[1];
  if (!letters) return;
  const roman = fromRoman(letters);
  // After "z", Word counts "aa", "bb".
  const alphabetic = /^(.)\1*$/.test(letters) ? letters.charCodeAt(0) - 96 + 26 * (letters.length - 1) : Number.NaN;
  if (alphabetic === previous + 1) return alphabetic;
  const isRoman = roman === previous + 1 || letters === 'i' || letters.length > 1;
  return (isRoman && roman) || alphabetic || undefined;
}

/** Returns the box to show before a checklist's item, or in place of a checkbox. */
export function checkboxOf(element: Element): string | undefined {
  if (
    !element.matches(
      'input[type=checkbox], li[aria-checked], [data-task-state], .inline-task-list > li, .to-do-list .checkbox',
    )
  )
    return;
  return element.matches('[checked], [aria-checked=true], [data-task-state=DONE], .checked, .checkbox-on')
    ? '☑ '
    : '☐ ';
}
