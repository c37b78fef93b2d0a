import { escapeUnit } from '../lib/wording';

/** Shows control characters, which a terminal would obey, as escapes. Line breaks and tabs stay. */
export const printable = (text: string) => text.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, escapeUnit);

/** Aligned columns. Later lines of a last cell are indented under it, so they cannot pass for rows. */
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
