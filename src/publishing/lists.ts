import { type Data, isData, type Sources, textIn } from '../content/data';
import { nameOf } from '../content/document-name';
import type { Fault } from '../content/fault';
import { kindOf } from '../content/read-content';
import { counted } from '../lib/wording';
import type { Changes } from '../render/snapshot';
import type { Db } from '../store/schema';
import { countOnList } from './queries/lists';

/**
 * Earlier releases kept the lists' names in the English words, where the team may have edited them. Such a name
 * stays in force until its list is first published.
 */
export function withEarlierListNames(sources: Sources, isPublished: (file: string) => boolean): Sources {
  const names = (sources['words/en.yaml']?.subscriptions as Data | undefined)?.lists;
  if (!isData(names)) return sources;
  const carried = Object.keys(names).flatMap((id) => {
    const [file, phrase] = [`lists/${id}.yaml`, textIn(names, id)];
    return phrase && sources[file] && !isPublished(file) ? [[file, { ...sources[file], phrase }]] : [];
  });
  return { ...sources, ...Object.fromEntries(carried) };
}

/** Subscribers are stored under their list's id, so a list cannot go, or take another id, while anyone is on it. */
export async function listRemovalFaults(db: Db, edits: Changes): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const file of Object.keys(edits).filter((file) => kindOf(file) === 'lists' && !edits[file])) {
    const count = await countOnList(db, nameOf(file));
    const message = `has ${counted(count, 'subscriber')}, and can be removed only once nobody is on it. You can change its name at any time`;
    if (count) faults.push({ file, message });
  }
  return faults;
}
