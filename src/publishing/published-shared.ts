import { isShared, type Shared, sharedOf } from '../content/content';
import type { Sources } from '../content/data';
import { anyBlock } from '../content/parts';
import { kindOf, readContent } from '../content/read-content';
import { createMemo } from '../lib/memo';
import { withRevisions } from '../render/form-revisions';

const memo = createMemo();

export const isSharedFile = (file: string) => isShared(kindOf(file) ?? 'pages');

/** Reads only the documents that all pages share, which takes no time at any size of site. */
export const readShared = (sources: Sources) =>
  readContent(Object.fromEntries(Object.entries(sources).filter(([file]) => isSharedFile(file))), anyBlock, memo);

/** The shared content as a render would give it, but without its translations. */
export function sharedIn(sources: Sources): Shared | undefined {
  const { content } = readShared(sources);
  return content && sharedOf({ ...content, forms: withRevisions(content.forms) });
}
