import type { Fields } from './front-matter';

/** A project's files, by their paths from its top folder. */
export interface Project {
  paths: string[];
  text(path: string): Promise<string>;
  /** The fields of a settings file, or none if it is missing. */
  settings(path: string | undefined): Promise<Fields>;
}

/** What a file's place in its project says about it. */
export interface Place {
  /** Its path among the posts, without an extension. It is the same whether the project or only that folder is given. */
  id: string;
  /** Its file's name without the extension, or its folder's if the file is `index.md`. */
  name: string;
  /** Missing where only its fields can tell. */
  kind?: 'article' | 'page';
  hidden?: string;
  /** Fields that it has unless it sets them itself. */
  defaults?: Fields;
  /** Its old paths, without the site's base. */
  addresses(post: { fields: Fields; title: string; date?: string }): string[];
}

/** What we know of one project of Hugo, Jekyll or Astro. */
export interface Program {
  name: 'Hugo' | 'Jekyll' | 'Astro';
  /** The address of the site's home page, which may be only a path. */
  home: string;
  zone?: string;
  /** The folders in which a path such as `/images/a.png` is looked for. */
  served: string[];
  /** Names of authors, by the ids that posts use. */
  authors?: Fields;
  /** A text says why the file is left out. Nothing is said of a file that is plainly no post. */
  placeOf(path: string): Place | string | undefined;
}

export const markdownFile = /\.(md|markdown|mdown|mkdn?|mdx|mdoc)$/i;
export const postsFolder = /^(posts?|blogs?|articles?)$/i;

export const withoutExtension = (path: string) => path.replace(/\.[^./]+$/, '');

/** The kind of the files in a Hugo section or an Astro collection, where its name tells. */
export const kindIn = (section: string) =>
  postsFolder.test(section) ? 'article' : /^pages?$/.test(section) ? 'page' : undefined;

export const describesPosts = (section: string) =>
  /^(authors?|tags|categories)$/.test(section) && 'It describes an author or a tag, and is not a post.';

export const idOf = (parts: string[]) => parts.slice(postsFolder.test(parts[0] ?? '') ? 1 : 0).join('/') || 'index';

export function hiddenByName(parts: string[]): string | undefined {
  if (parts.slice(0, -1).some((part) => /^_?drafts?$/i.test(part))) return 'It was in a folder of drafts';
  if (parts.some((part) => part.startsWith('_'))) return 'Its name or its folder’s began with _';
}

/** Fills in a permalink such as `/:year/:slug/`. Undefined if it has a part that we do not know. */
export function fillPermalink(pattern: string, tokens: Record<string, string>): string | undefined {
  const names = Object.keys(tokens).sort((a, b) => b.length - a.length);
  const token = new RegExp(`:(${names.join('|')})`, 'g');
  if (/:\w/.test(pattern.replace(token, '')) || /:sections\[/.test(pattern)) return;
  return `/${pattern.replace(token, (_, name: string) => tokens[name] ?? '')}`.replace(/\/+/g, '/');
}
