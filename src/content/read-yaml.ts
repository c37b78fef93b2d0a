import {
  type Document,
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
import { commentsKey, type Data, isData, type ReadFile, setAt, withoutComments } from './data';
import type { FieldPath, Report } from './fault';
import { plainLines, withPlainIndent } from './plain-lines';
import { quoteAsTyped } from './yaml/as-typed';
import { readBackslashes } from './yaml/backslashes';
import { rejoinCutEntries } from './yaml/bracket-lists';
import { commentsIn } from './yaml/comments';
import { explain, tooDeep } from './yaml/explain';

interface ParsedYaml {
  data: unknown;
  comments: Record<string, string>;
  /** The line of a field or, if the field is missing, of its nearest ancestor. */
  lineOf(field: FieldPath): number | undefined;
  /** A field's value as it was typed, if it is one value on one line. */
  typedAt(field: FieldPath): string | undefined;
}

const maxDepth = 100;

/** Removes empty fields, and reports YAML that would silently lose data, such as a duplicate key. */
function checkStructure(document: Document, report: (message: string, at: unknown) => void) {
  visit(document, (_, node, ancestors) => {
    if (ancestors.length > maxDepth) {
      report(tooDeep, node);
      return visit.BREAK;
    }
    if (isAlias(node) && ancestors.some((parent) => isCollection(parent) && parent.anchor === node.source))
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

/** Repairs the values inside [ ] and { }, which `quoteAsTyped` does not look into. */
function repairFlowValues(document: Document, source: string, report: (message: string, at: unknown) => void) {
  visit(document, (_, node, ancestors) => {
    if (isSeq(node) && node.flow) rejoinCutEntries(node, source);
    if (!isScalar(node) || !node.range || !ancestors.some((parent) => isCollection(parent) && parent.flow)) return;
    const reading = readBackslashes(source.slice(node.range[0], node.range[1]), true);
    if (reading && 'fault' in reading) report(reading.fault, node);
    else if (reading) node.value = reading.text;
  });
}

/** The data as written, with its placeholders unfilled. */
function parseYaml(text: string, report: Report): ParsedYaml | undefined {
  const lines = plainLines(text, report)?.map(withPlainIndent);
  if (!lines) return;
  let hasFault = false;
  const fault: Report = (message, place) => {
    hasFault = true;
    report(message, place);
  };
  const source = quoteAsTyped(lines, fault).join('\n');
  if (hasFault) return;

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
    report(explain(error, lines[line - 1] ?? ''), { line });
    return;
  }
  const faultAt = (message: string, at: unknown) => fault(message, { line: placeOf(at)?.line });
  checkStructure(document, faultAt);
  if (!hasFault) repairFlowValues(document, source, faultAt);
  if (hasFault) return;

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
    // Text such as `[Draft]` or `- Step one: isolate` is parsed as a collection, so its source is returned.
    if (node.flow) return span;
    const line = lines?.[place.line - 1] ?? '';
    return isMap(node) && /- +$/.test(line.slice(0, place.col - 1)) ? line.slice(place.col - 1) : undefined;
  }

  try {
    return { data: document.toJS(), comments: commentsIn(document, source, lineCounter), lineOf, typedAt };
  } catch {
    report('repeats too much with * and &, or repeats something that comes later. Write the values out');
  }
}

/** Converts a value that YAML parsed as the wrong type for its field, as in `title: 2025` or `draft: no`. */
function coerce(issue: z.core.$ZodIssue, typed: string) {
  if (issue.code === 'invalid_value') return issue.values.includes(typed) ? typed : undefined;
  if (issue.code !== 'invalid_type') return;
  if (issue.expected === 'string') return typed;
  if (issue.expected === 'number' && /^-?\d+(\.\d+)?$/.test(typed)) return Number(typed);
  if (issue.expected === 'boolean' && /^(yes|true|no|false)$/i.test(typed)) return /^(yes|true)$/i.test(typed);
}

/** Brings data from an earlier release up to date, and says where each field was written. */
type Convert = (data: Data) => { data: Data; originOf(field: FieldPath): FieldPath };

function converted(parsed: ParsedYaml | undefined, convert?: Convert): ParsedYaml | undefined {
  if (!convert || !isData(parsed?.data)) return parsed;
  const { data, originOf } = convert({ ...parsed.data, [commentsKey]: parsed.comments });
  return {
    data: withoutComments(data),
    comments: data[commentsKey] as ParsedYaml['comments'],
    lineOf: (field) => parsed.lineOf(originOf(field)),
    typedAt: (field) => parsed.typedAt(originOf(field)),
  };
}

/** Reads a YAML file as data, without validating it. The schema only decides the type of a value such as `2025`. */
export function readYamlFile(text: string, schema: z.ZodType, report: Report, convert?: Convert): ReadFile | undefined {
  const parsed = converted(parseYaml(text, report), convert);
  if (!parsed) return;
  const data = parsed.data ?? {};
  if (!isData(data)) {
    report('must hold one field on each line, as name: value', { line: 1 });
    return;
  }
  for (const issue of schema.safeParse(data).error?.issues ?? []) {
    const field = issue.path as FieldPath;
    const typed = field.length ? parsed.typedAt(field) : undefined;
    const value = typed === undefined ? undefined : coerce(issue, typed);
    if (value !== undefined) setAt(data, field, value);
  }
  const { comments, lineOf } = parsed;
  return { data: Object.keys(comments).length ? { [commentsKey]: comments, ...data } : data, lineOf };
}
