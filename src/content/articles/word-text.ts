// Recognises Word's lists and tables when they are pasted as plain text.

/** Word's bullets, with those of its Symbol and Wingdings fonts, and those of its second level. */
const bullet =
  /^([ \t]*)(?:[•●▪■‣\uF0B7\uF0A7\uF0D8\uF0FC\uF076\uF0A8][ \t]*|[·➢➤❖◆►][ \t]+|[–§✓✔□]\t+|([◦○][ \t]*|o\t+))/;

const numbered = /^ {0,3}\d+[.)]\t/;

/** Matches list labels such as `a.`, `(iv)` and `2.1`, which Markdown does not support. */
const label = /^ {0,3}(\(?(?:[a-z]|[ivx]{2,5})[.)]|\(\d+\)|\d+(?:\.\d+)+\.?)\t+/i;

const markdownItem = /^\s*([-*+]|\d+[.)])\s/;

export const isWordItem = (line: string) => bullet.test(line) || numbered.test(line);

/** A labelled line becomes a paragraph that keeps its label, because other text may refer to the label. */
export const isLabelled = (line: string) => label.test(line);

/** Whether a line ends a pasted list. A line that is indented or begins in lower case continues the last item. */
export const endsList = (line: string) => /^[^\s\p{Ll}]/u.test(line) && !bullet.test(line) && !markdownItem.test(line);

/** Converts a Word bullet to a Markdown item. An indent of four spaces nests it under either a bullet or a number. */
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

/** The cells of the table whose first row is at `start`. A table is two or more lines of tab-separated cells. */
export function tabbedRows(lines: string[], start: number): string[][] {
  const head = lines[start] ?? '';
  // Two tab-indented lines in a row may be code, so they do not start a table.
  if (!isRow(head) || (head.startsWith('\t') && lines[start + 1]?.startsWith('\t'))) return [];
  const width = cellsOf(head).length;
  // A line with the heading's number of cells is a row too, even if it has empty cells or looks like a list item.
  const fits = (line: string) => line.trim() && cellsOf(line).length === width && (width > 2 || line.endsWith('\t'));
  let end = start + 1;
  while (isRow(lines[end] ?? '') || fits(lines[end] ?? '')) end++;
  return end - start > 1 ? lines.slice(start, end).map(cellsOf) : [];
}
