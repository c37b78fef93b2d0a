// What Word's lists and tables become when they are pasted as plain text.

/** Word's bullets, with those of its Symbol and Wingdings fonts, and those of its second level. */
const bullet =
  /^([ \t]*)(?:[•●▪■‣\uF0B7\uF0A7\uF0D8\uF0FC\uF076\uF0A8][ \t]*|[·➢➤❖◆►][ \t]+|[–§✓✔□]\t+|([◦○][ \t]*|o\t+))/;

const numbered = /^ {0,3}\d+[.)]\t/;

/** Such as `a.`, `(iv)` and `2.1`, which Markdown has no lists for. */
const label = /^ {0,3}(\(?(?:[a-z]|[ivx]{2,5})[.)]|\(\d+\)|\d+(?:\.\d+)+\.?)\t+/i;

const markdownItem = /^\s*([-*+]|\d+[.)])\s/;

export const isWordItem = (line: string) => bullet.test(line) || numbered.test(line);

/** It becomes a paragraph that keeps its label, to which the text may refer. */
export const isLabelled = (line: string) => label.test(line);

/** A line that was wrapped, by contrast, is indented or goes on in small letters. */
export const endsList = (line: string) => /^[^\s\p{Ll}]/u.test(line) && !bullet.test(line) && !markdownItem.test(line);

/** Four spaces put the second level inside a bullet or a number alike. */
export const asListItem = (line: string, inList: boolean) =>
  line.replace(bullet, (_, indent: string, second) => {
    const nested = inList ? '    ' : '   ';
    return `${second ? nested : indent.replace(/\t/g, '  ').slice(0, 3)}- `;
  });

const cellsOf = (line: string) => line.split('\t').map((cell) => cell.trim());

const isRow = (line: string) =>
  cellsOf(line).filter(Boolean).length > 1 &&
  !/^([ >|<]|#+\s)/.test(line) &&
  ![bullet, label, markdownItem].some((pattern) => pattern.test(line));

/** The cells of the table whose first row is at `start`: two or more lines that are parted by tabs. */
export function tabbedRows(lines: string[], start: number): string[][] {
  const head = lines[start] ?? '';
  // A line that is indented may be code, unless the next is not.
  if (!isRow(head) || (head.startsWith('\t') && lines[start + 1]?.startsWith('\t'))) return [];
  const width = cellsOf(head).length;
  // A row may have empty cells, or begin with a number that makes it look like a list's.
  const fits = (line: string) => line.trim() && cellsOf(line).length === width && (width > 2 || line.endsWith('\t'));
  let end = start + 1;
  while (isRow(lines[end] ?? '') || fits(lines[end] ?? '')) end++;
  return end - start > 1 ? lines.slice(start, end).map(cellsOf) : [];
}
