import { type Document, isMap, isNode, isSeq, type LineCounter, type Node, Parser } from 'yaml';

// A file's comments are kept with its data, each under the path of the field that it was beside or above.

/** The node that begins each field and list entry, by its path, in the order of the file. */
function entriesIn(node: unknown, path = ''): [string, Node][] {
  const inner = (name: unknown, start: unknown, value: unknown): [string, Node][] =>
    isNode(start) ? [[`${path}/${name}`, start], ...entriesIn(value, `${path}/${name}`)] : [];
  if (isMap(node)) return node.items.flatMap(({ key, value }) => inner(key, key, value));
  return isSeq(node) ? node.items.flatMap((item, index) => inner(index, item, item)) : [];
}

type Comment = { type: 'comment'; offset: number; source: string };

const commentTokens = (token: unknown): Comment[] =>
  (token as Comment | null)?.type === 'comment'
    ? [token as Comment]
    : Object.values(typeof token === 'object' ? (token ?? {}) : {}).flatMap(commentTokens);

export function commentsIn(document: Document, source: string, lines: LineCounter): Record<string, string> {
  const comments: Record<string, string> = {};
  if (!source.includes('#')) return comments;
  const lineAt = (offset = 0) => lines.linePos(offset).line;
  const entries = entriesIn(document.contents);
  let next = 0;
  for (const token of commentTokens([...new Parser().parse(source)]).sort((a, b) => a.offset - b.offset)) {
    while (next < entries.length && lineAt(entries[next]?.[1].range?.[0]) < lineAt(token.offset)) next++;
    const [path, words] = [entries[next]?.[0] ?? '', token.source.slice(1).trim()];
    if (words) comments[path] = comments[path] ? `${comments[path]}\n${words}` : words;
  }
  return comments;
}

/** A comment whose field is gone is written at the end. */
export function addComments(document: Document, comments: Record<string, string>): void {
  const entries = new Map(entriesIn(document.contents));
  for (const [path, words] of Object.entries(comments)) {
    // With two spaces, the reader never takes a comment such as "# 1 in India" for a value.
    const [entry, comment] = [entries.get(path), `${words}`.replace(/^(?=\d)/gm, ' ').replace(/^/gm, ' ')];
    if (entry) entry.commentBefore = comment;
    else document.comment = document.comment ? `${document.comment}\n${comment}` : comment;
  }
}
