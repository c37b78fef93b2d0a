import type { ImportRun } from '../importer';
import type { OldSite } from './post';

export interface PostOptions {
  /** Publishes the posts that were public and pass the checks. */
  publish?: boolean;
}

export async function importPosts(_run: ImportRun<PostOptions>, _site: OldSite): Promise<string[]> {
  throw new Error('Posts cannot be imported yet.');
}
