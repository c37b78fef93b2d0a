import { decodeAddress } from '../content/addresses';
import { isShared } from '../content/content';
import type { Sources } from '../content/data';
import type { Fault, FieldPath } from '../content/fault';
import { kindOf } from '../content/read-content';
import { fill, type Placeholders } from '../lib/placeholders';
import { fieldsOf } from './references';
import { isMedia } from './snapshot';

/** A fault found in a rendered page. `value` is the offending text, which is searched for to find the field. */
export interface PageFault {
  file: string;
  message: string;
  value?: string;
  field?: FieldPath;
}

/** Finds the fields that cause each fault: in the page's own document, or else in a shared document. */
export function locateFaults(faults: PageFault[], sources: Sources, placeholders: Placeholders): Fault[] {
  const sharedFiles = Object.keys(sources).filter((file) => !isMedia(file) && isShared(kindOf(file) ?? ''));

  // A link is percent-encoded as it is rendered.
  const placesIn = (file: string, value: string) =>
    fieldsOf(file, sources[file] ?? {})
      .filter(({ text }) => decodeAddress(fill(text, placeholders)) === decodeAddress(value))
      .map(({ field }) => ({ file, field }));

  const located = faults.flatMap(({ file, message, value, field }) => {
    const own = value ? placesIn(file, value) : [];
    const places = own.length || !value ? own : sharedFiles.flatMap((shared) => placesIn(shared, value));
    return (places.length ? places : [{ file, field }]).map((place) => ({ ...place, message }));
  });
  return [...new Map(located.map((fault) => [JSON.stringify(fault), fault])).values()];
}
