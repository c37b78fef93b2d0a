import { parseDocument } from 'yaml';
import type { Report } from '../fault';
import { readBackslashes } from './backslashes';

// People type characters such as # and : as text, but YAML treats them as syntax. This quotes such values before
// parsing.

const entry = /^( *(?:- +)*)((?:[\p{L}\p{N}_][^:#"]*|"[^"]*"|'[^']*'):(?:[ \t]+|$))?(.*)$/su;
const field = /^\s*(- +)?[\w.-]+:(\s|$)/;
const blockText = /^[|>][-+\d]{0,2}(\s+#.*)?$/;
const note = /^\s*#(\s|$)/;
/** `# 1 in India` is text, unlike the numbered comment `# 1. Ask legal`. */
const rank = /^\s*# \d(?!\d*[.):] )/;

const droppedWords = 'the words after # would be dropped. Put the whole text in quotes, or a note on a line of its own';

/** The text to put in quotes, a fault if the value is ambiguous, or undefined if YAML reads it correctly. */
type Reading = { text: string } | { fault: string } | undefined;

const parses = (value: string) => !parseDocument(`- ${value}`, { prettyErrors: false }).errors.length;

function readQuoted(value: string): Reading {
  const reading = value.includes('\\') ? readBackslashes(value, parses(value)) : undefined;
  if (reading || parses(value)) return reading;
  if (/^"[^"]+"[^"]+$|^'[^']+'\W[^']*$/.test(value)) return { text: value };
  return {
    fault: `the quotes in this text do not pair up. Put the whole of it between straight single quotes ('), and write twice any ' inside it`,
  };
}

/** `#1` and `#tag` are text. A # followed by a space begins a comment, but inside a sentence that is ambiguous. */
function readHash(value: string): Reading {
  const at = value.search(/\s#/);
  const [before, after] = [value.slice(0, at), value.slice(at + 2)];
  if (/^([\d.-]+|true|false)\s*$/.test(before) && !/^\d/.test(after)) return;
  if (/^(\S| \d)/.test(after)) return { text: value };
  if (/[\s\p{Lu}\p{Lo}]/u.test(before) && !/\s$/.test(before)) return { fault: droppedWords };
  if (/:\s/.test(before)) return { text: before.trim() };
}

function read(value: string, isPaired: (name: string) => boolean): Reading {
  if (/^["']/.test(value)) return readQuoted(value);
  if (/^\{\{?[^:,{}]+\}/.test(value)) return { text: value };
  if (/^[[{]/.test(value)) return parses(value.replace(/\*(?=\w)/g, '')) ? undefined : { text: value };
  const name = value.match(/^&(\S+)|^\*(\S+)$/);
  if (name && isPaired(name[1] ?? name[2] ?? '')) return;
  if (/^([*&!@`%#|>,\]}]|[-?:](\s|$))/.test(value)) return { text: value };
  if (/\s#/.test(value)) return readHash(value);
  if (/:(\s|$)/.test(value)) return { text: value };
}

/** Handles a value made only of lines that look like comments, which YAML would read as empty. */
function readNotes(gap: string, first: string, below: string[]): Reading {
  const [only = '', ...others] = [first, ...below].filter(Boolean);
  // Two spaces before a # always begin a comment.
  if (first && /\s\s$/.test(gap)) return;
  const isEmpty = below.every((line) => note.test(line));
  if (rank.test(only) && !others.length) return { text: only };
  if (isEmpty ? /\w/.test(first) : rank.test(first)) return { fault: droppedWords };
}

const indentOf = (line: string) => line.search(/\S/);

function nextEntry(lines: string[], from: number) {
  while (/^\s*(#|$)/.test(lines[from] ?? 'end')) from++;
  return lines[from];
}

/** Returns the lines with quotes added wherever YAML would not read a value as it was typed. */
export function quoteAsTyped(written: string[], report: Report): string[] {
  const lines = [...written];
  const marks = new Set(lines.join('\n').match(/[&*](?<=[:,[-]\s{1,9}.)[\w-]+/g));
  const isPaired = (name: string) => marks.has(`&${name}`) && marks.has(`*${name}`);

  for (let at = 0, next = 1; at < lines.length; at = next++) {
    const [, dashes = '', key = '', rest = ''] = lines[at]?.match(entry) ?? [];
    const first = rest.trim();
    if (first === '-' || !(key || dashes.includes('-'))) continue;

    // Lines that are indented further continue the value.
    const column = key ? dashes.length : dashes.lastIndexOf('-');
    const goesOn = (line: string) => indentOf(line) > column || /^\s*[\]}]/.test(line);

    for (let end = next; end < lines.length && (!lines[end]?.trim() || goesOn(lines[end] ?? '')); end++)
      if (lines[end]?.trim()) next = end + 1;
    if (blockText.test(first)) continue;
    const below = lines.slice(at + 1, next).map((line) => line.trim());
    const isBare = !first || note.test(first);
    const isPlain = /^[^"'[{]|^\{[\w.]+\}/.test(first);
    const holdsOthers = below.some((line) => field.test(line) || /^- /.test(line));
    if ((isBare || isPlain) && holdsOthers) {
      next = at + 1;
      continue;
    }
    // A field's list may begin in the field's own column.
    if (isBare && key && nextEntry(lines, next)?.startsWith(`${' '.repeat(column)}- `)) continue;

    const more = below.filter((line) => !note.test(line) || (isPlain && rank.test(line)));
    const reading = isBare
      ? readNotes(dashes + key, first, below.filter(Boolean))
      : read([first, ...more].join(' '), isPaired);
    if (reading && 'fault' in reading) report(reading.fault, { line: at + 1 });
    else if (reading)
      lines.fill('', at, next)[at] = `${dashes}${key.replace(/:$/, ': ')}${JSON.stringify(reading.text)}`;
  }
  return lines;
}
