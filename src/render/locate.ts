import { decodeAddress } from '../content/addresses';
import { isShared } from '../content/content';
import type { Fault, FieldPath } from '../content/fault';
import { kindOf } from '../content/read-content';
import { fill, type Placeholders } from '../lib/placeholders';
import type { Render } from './job';
import { dataOf } from './read-site';
import { fieldsOf } from './references';

/** A fault found in a rendered page. `value` is the offending text, which is searched for to find the field. */
export interface PageFault {
  file: string;
  message: string;
  value?: string;
  field?: FieldPath;
}

/** Creates the function that finds the fields that cause each fault: in the page's own document, or else in a shared one. */
export function faultLocator(render: Render, placeholders: Placeholders) {
  const fieldsIn = (file: string) =>
    render.memo(`fields ${file}`, [render.versions.get(file)], () => fieldsOf(file, dataOf(render, file)));

  // A link is percent-encoded as it is rendered.
  const placesIn = (file: string, value: string) =>
    fieldsIn(file)
      .filter(({ text }) => decodeAddress(fill(text, placeholders)) === decodeAddress(value))
      .map(({ field }) => ({ file, field }));

  const sharedPlaces = new Map<string, ReturnType<typeof placesIn>>();
  function placesInShared(value: string) {
    if (!sharedPlaces.has(value)) {
      const files = [...render.versions.keys()].filter((file) => kindOf(file) && isShared(`${kindOf(file)}`));
      sharedPlaces.set(
        value,
        files.flatMap((file) => placesIn(file, value)),
      );
    }
    return sharedPlaces.get(value) ?? [];
  }

  return (faults: PageFault[]): Fault[] => {
    const located = faults.flatMap(({ file, message, value, field }) => {
      const own = value ? placesIn(file, value) : [];
      const places = own.length || !value ? own : placesInShared(value);
      return (places.length ? places : [{ file, field }]).map((place) => ({ ...place, message }));
    });
    return [...new Map(located.map((fault) => [JSON.stringify(fault), fault])).values()];
  };
}

export type Locate = ReturnType<typeof faultLocator>;
