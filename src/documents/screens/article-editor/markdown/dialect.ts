export type Format = 'md' | 'mdx';

/** How one article's text is written to its file. */
export interface Dialect {
  format: Format;
  /** The words that the site replaces when they are in braces. Any other is shown as typed. */
  placeholders: ReadonlySet<string>;
}

export const formatOf = (file: string): Format => (file.endsWith('.md') ? 'md' : 'mdx');

/** `{{word}}`, a writer's note, or a word in braces, which is captured. */
export const braces = /\{\{[A-Za-z][\w.]*\}\}|\{\/\*[^{}]*\*\/\}|\{([A-Za-z][\w.]*)\}/g;
