import type { Importer } from '../importer';
import { importPosts, type PostOptions } from '../posts/import-posts';
import { readMarkdownSite } from './site';

/** Imports a Hugo, Jekyll or Astro project, or only its posts. */
export const importMarkdown: Importer<PostOptions> = async (run) => importPosts(run, await readMarkdownSite(run));
