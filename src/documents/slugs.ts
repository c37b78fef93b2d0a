import { nameOf } from '../content/document-name';
import { kindOf } from '../content/read-content';
import type { Changes } from '../render/snapshot';

/** Replaces an article's references to `slug` with `replacement`, or removes them if there is no replacement. */
export function withSlug(text: string, slug: string, replacement?: string): string {
  const swap = (names: string[]) => names.flatMap((name) => (name === slug ? (replacement ?? []) : name));
  const replaced = (whole: string, list: string, write: (names: string) => string) => {
    const names: string[] = list.match(/[a-z0-9]+(-[a-z0-9]+)*/g) ?? [];
    return names.includes(slug) ? write(swap(names).join(', ')) : whole;
  };
  const related = text.replace(/^related:(.*(?:\r?\n[ \t]*- .*)*)/m, (whole, list) =>
    replaced(whole, list, (names) => `related: [${names}]`),
  );
  // A `slugs` list is part of the article's body, so removing an entry from it is left to the writer.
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
