import { kindOf, nameOf } from '../content/read-content';
import type { Changes } from '../render/snapshot';

/** An article's text in which it names another by a new slug, or no longer names it. */
export function withSlug(text: string, slug: string, replacement?: string): string {
  const swap = (names: string[]) => names.flatMap((name) => (name === slug ? (replacement ?? []) : name));
  const replaced = (whole: string, list: string, write: (names: string) => string) => {
    const names: string[] = list.match(/[a-z0-9]+(-[a-z0-9]+)*/g) ?? [];
    return names.includes(slug) ? write(swap(names).join(', ')) : whole;
  };
  const related = text.replace(/^related:(.*(?:\r?\n[ \t]*- .*)*)/m, (whole, list) =>
    replaced(whole, list, (names) => `related: [${names}]`),
  );
  // A list of resources is part of the text, so taking one out is left to the writer.
  if (!replacement) return related;
  return related.replace(/\bslugs="([^"]*)"/g, (whole, list) => replaced(whole, list, (names) => `slugs="${names}"`));
}

export function slugEdits(sources: Record<string, string>, file: string, replacement?: string): Changes {
  const articles = Object.entries(sources).filter(([other]) =>
    [file, other].every((each) => kindOf(each) === 'articles'),
  );
  const edits = articles.map(([other, text]) => [other, withSlug(text, nameOf(file), replacement)] as const);
  return Object.fromEntries(edits.filter(([other, text]) => text !== sources[other]));
}
