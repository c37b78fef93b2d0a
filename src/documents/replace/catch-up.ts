import type { Data } from '../../content/data';
import { versionOf } from '../../render/version';
import type { ContentDb } from '../../store/content-schema';
import { changesSince } from '../queries/replacements';
import { carryInto, isAbsent } from './carry';

/**
 * A tab in which someone is typing does not load a replacement until they pause, so its save would bring the old words
 * back. This makes the replacements that it has missed in its data, and gives the version that it is then based on.
 */
export async function catchUp(db: ContentDb, document: string, file: string, save: { data: Data; version: string }) {
  let { data, version } = save;
  for (const changes of await changesSince(db, document, version)) {
    // Taking a document off the site changes none of its words.
    if (changes.some(({ after }) => isAbsent(after))) continue;
    const exact = changes.filter(({ before }) => versionOf(before) === version);
    const carried = carryInto(file, exact.length ? exact : changes, data);
    data = carried.data;
    if (exact.length) version = versionOf(carried.change.after);
  }
  return { data, version };
}
