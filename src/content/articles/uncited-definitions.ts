import type { Definition, Paragraph, Root } from 'mdast';
import { rewrite, walk } from './syntax';

function asParagraph({ label, url, title, position }: Definition): Paragraph {
  const text = (value: string) => ({ type: 'text', value }) as const;
  const link = { type: 'link' as const, url, children: [text(url)], position };
  return { type: 'paragraph', position, children: [text(`[${label}]: `), link, ...(title ? [text(` ${title}`)] : [])] };
}

/**
 * Markdown hides a definition such as `[1]: https://…`. If no link uses it, the writer is listing a source, so it is
 * shown.
 */
export function showUncitedDefinitions(tree: Root) {
  const cited = new Set<string>();
  walk(tree, (node) => {
    if (node.type === 'linkReference' || node.type === 'imageReference') cited.add(node.identifier);
  });
  rewrite(tree, (node) => {
    // `[//]: # (words)` is how a comment is written in plain Markdown.
    if (node.type !== 'definition' || cited.delete(node.identifier) || /^#?$/.test(node.url)) return node;
    return asParagraph(node);
  });
}
