export type Format = 'md' | 'mdx';

/** How one article's text is written to its file. */
export interface Dialect {
  format: Format;
  /** The placeholder names that the site replaces. Any other word in braces is shown as typed. */
  placeholders: ReadonlySet<string>;
}

export const formatOf = (file: string): Format => (file.endsWith('.md') ? 'md' : 'mdx');

/** Matches `{{word}}`, an MDX comment, or `{word}`. Only the last form captures the word. */
export const braces = /\{\{[A-Za-z][\w.]*\}\}|\{\/\*[^{}]*\*\/\}|\{([A-Za-z][\w.]*)\}/g;
