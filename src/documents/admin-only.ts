import type { Sources } from '../content/data';
import type { Fault } from '../content/fault';
import type { Changes } from '../render/snapshot';

/** Only an admin may change these fields, because they put another host's script on every page. */
const adminFields = ['analyticsScriptUrl', 'adPlatforms'];

/** The changes among these edits that only an admin may publish. */
export function adminFaults(sources: Sources, edits: Changes): Fault[] {
  const file = 'vendor.yaml';
  const [before, after] = [sources[file], edits[file]];
  const valueIn = (data: typeof before, field: string) => JSON.stringify(data?.[field] ?? '').replace(/^(\[\]|\{\})$/, '""');
  const message = 'loads a script from another company, so only an admin can publish a change to it';
  const changed = after ? adminFields.filter((field) => valueIn(before, field) !== valueIn(after, field)) : [];
  return changed.map((field) => ({ file, field: [field], message }));
}
