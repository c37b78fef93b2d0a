import { type Data, listIn, type Sources, textIn } from '../content/data';
import { nameOf } from '../content/document-name';
import type { Fault } from '../content/fault';
import { oldAddress, redirectRows, redirectsFile } from '../content/kinds/redirects';
import { kindOf } from '../content/read-content';
import { perObject } from '../lib/memo';
import { writtenAddress } from '../publishing/addresses';
import { fieldsOf } from '../render/references';
import { type Changes, documentsIn, withChanges } from '../render/snapshot';
import { versionOf } from '../render/version';
import type { Publisher } from './editor';
import { earlierAddresses, earlierVersions } from './queries/earlier-versions';

/** These fields put another host's script on every page. */
const trackerFields = ['analyticsScriptUrl', 'adPlatforms'];

function trackerFaults(live: Sources, after: Sources): Fault[] {
  const file = 'vendor.yaml';
  const valueIn = (sources: Sources, field: string) =>
    JSON.stringify(sources[file]?.[field] ?? '').replace(/^(\[\]|\{\})$/, '""');
  const message = 'loads a script from another company, so only an admin can publish a change to it';
  return trackerFields.flatMap((field) =>
    valueIn(live, field) === valueIn(after, field) ? [] : { file, field: [field], message },
  );
}

/** Marketers can read registrations and subscriptions, but not sales enquiries or applications. */
const isReadable = (form?: Data) => ['registration', 'subscription'].includes(textIn(form, 'kind') ?? '');

/** Each form that a document shows, opens or links to. */
function formsIn(file: string, data: Data = {}) {
  const uses = fieldsOf(file, data).flatMap(({ text, meta: { control }, field }) => {
    const id = control === 'form' ? text : control === 'link' && /\/forms\/([\w-]+)/i.exec(text)?.[1]?.toLowerCase();
    return id ? { id, field } : [];
  });
  return kindOf(file) === 'jobs' && !data.form ? [...uses, { id: 'career', field: ['form'] }] : uses;
}

const oldPathsIn = perObject((data: Data) =>
  listIn(data, 'oldAddresses').map((entry) => oldAddress(textIn(Object(entry), 'from')?.trim() ?? '').path),
);

/**
 * The document that a visitor meets in each place. A page's place is its address, so that deleting or moving it, and
 * putting another page or a redirect there, is still a change to the same place.
 */
function placesIn(sources: Sources): Map<string, string> {
  const placeOf = (file: string) => (kindOf(file) === 'pages' && writtenAddress(file, sources)) || file;
  const own = new Map(Object.keys(sources).map((file) => [placeOf(file), file]));
  const targets = new Map(redirectRows(sources[redirectsFile]).map(({ from, to }) => [from, to.replace(/[?#].*/, '')]));
  const redirected = [...targets].flatMap(([from, first]): [string, string][] => {
    let to = first;
    for (let hop = 0; hop < 10 && !own.has(to); hop++) to = targets.get(to) ?? to;
    const file = own.get(to) ?? own.get(`${to.slice(1)}.yaml`);
    return file ? [[from, file]] : [];
  });
  const earlier = Object.entries(sources).flatMap(([file, data]) =>
    oldPathsIn(data).map((path): [string, string] => [path, file]),
  );
  return new Map([...earlier.reverse(), ...redirected, ...own]);
}

const onlyAdmin = 'Marketers can read what is sent through it, so only an admin can publish this';

/** Finds a readable form in the place of a sales form. History counts too, so it cannot be done in two publishes. */
async function formFaults({ store, installation }: Publisher, live: Sources, after: Sources): Promise<Fault[]> {
  const { shipped } = installation.release;
  const wasPrivate = new Set(
    [...Object.entries(shipped), ...(await earlierVersions(store, 'forms/%'))].flatMap(([file, data]) =>
      kindOf(file) === 'forms' && !isReadable(data) ? nameOf(file) : [],
    ),
  );
  const formOf = (id: string) => after[`forms/${id}.yaml`];
  const faults: Fault[] = [...wasPrivate]
    .filter((id) => isReadable(formOf(id)) && !isReadable(live[`forms/${id}.yaml`]))
    .map((id) => ({
      file: `forms/${id}.yaml`,
      field: ['kind'],
      message: `would stop being a private form. ${onlyAdmin}`,
    }));

  const usesIn = (file: string, data?: Data) =>
    kindOf(file) === 'forms' ? [{ id: nameOf(file), field: [] }] : formsIn(file, data);
  const countPrivate = (uses: { id: string }[]) =>
    uses.filter(({ id }) => wasPrivate.has(id) && !isReadable(formOf(id))).length;
  const [livePlaces, shippedPlaces] = [placesIn(live), placesIn(shipped)];
  const usesAt = (place: string, places: Map<string, string>, sources: Sources) => {
    const file = places.get(place);
    return file ? [usesIn(file, sources[file])] : [];
  };
  let addresses: Set<string> | undefined;
  for (const [place, file] of placesIn(after)) {
    if (
      kindOf(file) === 'redirects' ||
      (livePlaces.get(place) === file && versionOf(live[file]) === versionOf(after[file]))
    )
      continue;
    const uses = usesIn(file, after[file]);
    const readable = uses.filter(({ id }) => isReadable(formOf(id)));
    if (readable.length === 0 || (kindOf(file) === 'forms' && place === file)) continue;

    addresses ??= await earlierAddresses(store);
    const published = addresses.has(place)
      ? await earlierVersions(store, 'pages/%', place)
      : place === file
        ? await earlierVersions(store, file)
        : [];
    const [liveUses = []] = usesAt(place, livePlaces, live);
    const history = [...usesAt(place, shippedPlaces, shipped), ...published.map((each) => usesIn(...each)), liveUses];
    // A form that was there from the start has taken no other's place.
    const original = [...(history[0] ?? []), ...(shipped[file] ? formsIn(file, shipped[file]) : [])];
    const isFewer = (than: typeof uses) => countPrivate(uses) < countPrivate(than);
    for (const { id, field } of readable) {
      const isIn = (others: typeof uses) => others.some((other) => other.id === id);
      if (!isIn(original) && (isIn(liveUses) ? isFewer(liveUses) : history.some(isFewer)))
        faults.push({
          file,
          field,
          message: `takes the place of a sales form${place.startsWith('/') ? ` at ${place}` : ''}. ${onlyAdmin}`,
        });
    }
  }
  return faults;
}

/** The changes among these edits that only an admin may publish. */
export async function adminFaults(editor: Publisher, sources: Sources, edits: Changes): Promise<Fault[]> {
  const [live, after] = [documentsIn(sources), documentsIn(withChanges(sources, edits))];
  return [...trackerFaults(live, after), ...(await formFaults(editor, live, after))];
}
