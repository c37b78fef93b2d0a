import {
  Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from 'yaml';
import type { z } from 'zod';
import { fill, fillAll, type Placeholders } from '../lib/placeholders';
import type { FieldPath, Report } from './fault';
import { plainLines } from './plain-lines';
import { quoteAsTyped } from './yaml/as-typed';
import { readBackslashes } from './yaml/backslashes';
import { rejoinCutEntries } from './yaml/bracket-lists';
import { explain, tooDeep } from './yaml/explain';
import { wordIssue } from './yaml/word-issue';

interface ParsedYaml {
  data: unknown;
  /** The line of a field or, where it is missing, of the nearest thing that holds it. */
  lineOf(field: FieldPath): number | undefined;
  /** A field's value as it was typed, if it is one value on one line. */
  typedAt(field: FieldPath): string | undefined;
}

const deepest = 100;

/** Pasted text brings no-break spaces, which YAML takes for letters. */
const withPlainIndent = (line: string) =>
  line.replace(/^[ \u00A0-]*([\w.]+:\u00A0)?/, (start) => start.replaceAll('\u00A0', ' '));

/** Drops the fields that were left empty, and reports what would be lost without a word. */
function checkStructure(document: Document, report: (message: string, at: unknown) => void) {
  visit(document, (_, node, holders) => {
    if (holders.length > deepest) {
      report(tooDeep, node);
      return visit.BREAK;
    }
    if (isAlias(node) && holders.some((holder) => isCollection(holder) && holder.anchor === node.source))
      report(`*${node.source} is inside the very thing that it repeats. Write the value out`, node);
    if (!isMap(node)) return;
    const names = new Set<string>();
    for (const { key, value } of node.items) {
      const name = `${key}`;
      if (!isScalar(key)) report('this is not the name of a field. If it is text, put it in quotes', key);
      else if (names.has(name)) report(`"${name}" is given twice. Remove one`, key);
      else if (node.flow && !value)
        report(`a comma or a brace cuts the text at "${name}". Put that text in quotes`, key);
      names.add(name);
    }
    node.items = node.items.filter(({ value }) => !(isScalar(value) && value.value === null));
  });
}

/** Reads what lies between [ ] or { } as it was typed. `quoteAsTyped` sees only the whole of such a value. */
function mendBrackets(document: Document, source: string, report: (message: string, at: unknown) => void) {
  visit(document, (_, node, holders) => {
    if (isSeq(node) && node.flow) rejoinCutEntries(node, source);
    if (!isScalar(node) || !node.range || !holders.some((holder) => isCollection(holder) && holder.flow)) return;
    const reading = readBackslashes(source.slice(node.range[0], node.range[1]), true);
    if (reading && 'fault' in reading) report(reading.fault, node);
    else if (reading) node.value = reading.text;
  });
}

/** The data as written, with its placeholders unfilled. */
export function parseYaml(text: string, report: Report): ParsedYaml | undefined {
  const written = plainLines(text, report)?.map(withPlainIndent);
  if (!written) return;
  let faulty = false;
  const fault: Report = (message, place) => {
    faulty = true;
    report(message, place);
  };
  const source = quoteAsTyped(written, fault).join('\n');
  if (faulty) return;

  const lineCounter = new LineCounter();
  const document: Document = parseDocument(source, {
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
    logLevel: 'error',
  });
  const placeOf = (node: unknown) => (isNode(node) && node.range ? lineCounter.linePos(node.range[0]) : undefined);
  // Only the first error is reported, because later ones mostly follow from it.
  const [error] = document.errors;
  if (error) {
    const { line } = lineCounter.linePos(error.pos[0]);
    report(explain(error, written[line - 1] ?? ''), { line });
    return;
  }
  const faultAt = (message: string, at: unknown) => fault(message, { line: placeOf(at)?.line });
  checkStructure(document, faultAt);
  if (!faulty) mendBrackets(document, source, faultAt);
  if (faulty) return;

  function lineOf(field: FieldPath): number | undefined {
    return placeOf(document.getIn(field, true))?.line ?? (field.length ? lineOf(field.slice(0, -1)) : undefined);
  }

  function typedAt(field: FieldPath) {
    const node = document.getIn(field, true);
    if (isScalar(node)) return node.value === null ? undefined : node.source;
    const place = placeOf(node);
    if (!place || !isCollection(node) || !node.range) return;
    const span = source.slice(node.range[0], node.range[1]).trim();
    if (span.includes('\n')) return;
    // Such as `[Draft]`, or `- Step one: isolate`, which YAML takes for a field.
    if (node.flow) return span;
    const line = written?.[place.line - 1] ?? '';
    return isMap(node) && /- +$/.test(line.slice(0, place.col - 1)) ? line.slice(place.col - 1) : undefined;
  }

  try {
    return { data: document.toJS(), lineOf, typedAt };
  } catch {
    report('repeats too much with * and &, or repeats something that comes later. Write the values out');
  }
}

/** What was meant by a value that YAML took for another type than its field's: `title: 2025`, `draft: no`. */
function meant(issue: z.core.$ZodIssue, typed: string) {
  if (issue.code === 'invalid_value') return issue.values.includes(typed) ? typed : undefined;
  if (issue.code !== 'invalid_type') return;
  if (issue.expected === 'string') return typed;
  if (issue.expected === 'number' && /^-?\d+(\.\d+)?$/.test(typed)) return Number(typed);
  if (issue.expected === 'boolean' && /^(yes|true|no|false)$/i.test(typed)) return /^(yes|true)$/i.test(typed);
}

function setAt(data: unknown, [key = '', ...rest]: FieldPath, value: unknown) {
  const holder = data as Record<string | number, unknown>;
  if (rest.length) setAt(holder[key], rest, value);
  else holder[key] = value;
}

/** Reports each fault at its line and field, and then gives nothing. */
export function readYaml<Schema extends z.ZodType>(
  text: string,
  schema: Schema,
  { placeholders, report }: { placeholders: Placeholders; report: Report },
): z.output<Schema> | undefined {
  const parsed = parseYaml(text, report);
  if (!parsed) return;
  const filled = fillAll(parsed.data, placeholders);
  const first = schema.safeParse(filled);
  if (first.success) return first.data;

  for (const issue of first.error.issues) {
    const field = issue.path as FieldPath;
    const typed = field.length ? parsed.typedAt(field) : undefined;
    const value = typed === undefined ? undefined : meant(issue, fill(typed, placeholders));
    if (value !== undefined) setAt(filled, field, value);
  }
  const { data, error } = schema.safeParse(filled, { error: wordIssue });
  for (const issue of error?.issues ?? []) {
    const field = issue.path as FieldPath;
    const stray = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
    report(issue.message, { field, line: parsed.lineOf([...field, ...stray]) });
  }
  return data;
}

/** A document's text, from which `parseYaml` gives the same data back. */
export function writeYaml(data: unknown): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(key, node) {
      // Between double quotes these are written with a backslash, which could be part of a Windows path.
      if (key !== 'key' && /[\t\n]/.test(`${node.value}`)) node.type = 'BLOCK_LITERAL';
    },
  });
  return document.toString({ lineWidth: 0 });
}
