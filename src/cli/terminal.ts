import { unicodeEscape } from '../lib/wording';

/** Escapes control characters, except line breaks and tabs, so that a terminal does not interpret them. */
export const printable = (text: string) => text.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, unicodeEscape);

/** Formats rows as aligned columns. Extra lines in a last cell are indented, so that they cannot look like rows. */
export function table(rows: string[][]): string {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0]?.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const lines = cells.map((row) => {
    const start = row
      .slice(0, -1)
      .map((cell, column) => cell.padEnd((widths?.[column] ?? 0) + 2))
      .join('');
    return (start + row.at(-1)?.replaceAll('\n', `\n${' '.repeat(start.length)}`)).trimEnd();
  });
  return lines.join('\n');
}
