import type { RootContent } from 'mdast';
import type { Dialect } from './dialect';
import type { OpenedArticle } from './open-article';
import { writeMarkdown } from './write-markdown';

/**
 * Returns a function that writes the edited body as Markdown. An unedited block keeps its original source, so that its
 * HTML stays the same and the history shows only the edit. `untouched` holds each original block as the editor exports
 * it before any edit.
 */
export function bodyWriter({ blocks, body }: OpenedArticle, untouched: RootContent[][], dialect: Dialect) {
  const asWritten = untouched.map((nodes) => writeMarkdown(nodes, dialect));
  const sources = new Map(asWritten.map((text, index) => [text, blocks[index]?.source]));
  return (nodes: RootContent[]): string => {
    const texts = nodes.map((node) => writeMarkdown([node], dialect));
    if (texts.join('\n\n') === asWritten.filter(Boolean).join('\n\n')) return body;
    return texts.map((text) => sources.get(text) ?? text).join('\n\n');
  };
}
