import { notUtf8 } from '../lib/utf8';
import type { Report } from './fault';
import { limits } from './limits';

/** Splits a document into lines, with any line endings. Reports a fault instead if it is too long or is not text. */
export function plainLines(text: string, report: Report): string[] | undefined {
  if (text.length > limits.fileCharacters) {
    report(`is longer than ${limits.fileCharacters.toLocaleString('en')} characters. Shorten it, or split it in two`);
    return;
  }
  const lines = text
    .replace(/^\uFEFF+/, '')
    // Word marks a line break with a vertical tab, and a page break with a form feed.
    .replace(/[\v\f]/g, ' ')
    .split(/\r\n?|\n/);
  const garbled = lines.findIndex((line) => /(?!\t)\p{Cc}|\uFFFD/u.test(line));
  if (garbled < 0) return lines;
  const message = /[\0\uFFFD]/.test(lines[garbled] ?? '')
    ? notUtf8
    : 'holds an invisible control character. Retype this line';
  report(message, { line: garbled + 1 });
}

/**
 * Replaces no-break spaces in each line's indentation. Pasted text has them, and YAML does not count them as whitespace.
 */
export const withPlainIndent = (text: string) =>
  text.replace(/^[ \u00A0-]*([\w.]+:\u00A0)?/gm, (start) => start.replaceAll('\u00A0', ' '));
