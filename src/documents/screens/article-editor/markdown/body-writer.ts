import type { RootContent } from 'mdast';
import type { Dialect } from './dialect';
import type { OpenedArticle } from './open-article';
import { writeMarkdown } from './write-markdown';

/**
 * Writes an edited body. A block that nobody has changed keeps its own lines, so that its page stays exactly as it was
 * and the history shows only the edit. `untouched` holds each opened block as the editor gives it back.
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
