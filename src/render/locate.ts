import { isShared, type Sources } from '../content/content';
import type { Fault, FieldPath } from '../content/fault';
import { kindOf } from '../content/read-content';
import { parseYaml } from '../content/read-yaml';
import { fill, type Placeholders } from '../lib/placeholders';
import { isMedia } from './snapshot';

/** A fault found in a rendered page. `value` is the offending text, which is searched for to find the field. */
export interface PageFault {
  file: string;
  message: string;
  value?: string;
  field?: FieldPath;
}

function fieldsHolding(data: unknown, holds: (text: string) => boolean, field: FieldPath = []): FieldPath[] {
  if (typeof data === 'string') return holds(data) ? [field] : [];
  return Object.entries(data && typeof data === 'object' ? data : {}).flatMap(([key, inner]) =>
    fieldsHolding(inner, holds, [...field, Array.isArray(data) ? Number(key) : key]),
  );
}

/** Finds the fields that cause each fault: in the page's own document, or else in a shared document. */
export function locateFaults(faults: PageFault[], sources: Sources, placeholders: Placeholders): Fault[] {
  const sharedFiles = Object.keys(sources).filter((file) => !isMedia(file) && isShared(kindOf(file) ?? ''));

  function placesIn(file: string, value: string): Omit<Fault, 'message'>[] {
    const text = sources[file] ?? '';
    if (!file.endsWith('.yaml')) {
      const index = fill(text, placeholders)
        .split('\n')
        .findIndex((line) => line.includes(value));
      return index < 0 ? [] : [{ file, line: index + 1 }];
    }
    const parsed = fill(text, placeholders).includes(value) ? parseYaml(text, () => {}) : undefined;
    const fields = fieldsHolding(parsed?.data, (written) => fill(written, placeholders).trim() === value);
    return fields.map((field) => ({ file, field, line: parsed?.lineOf(field) }));
  }

  const located = faults.flatMap(({ file, message, value, field }) => {
    const own = value ? placesIn(file, value) : [];
    const places = own.length || !value ? own : sharedFiles.flatMap((shared) => placesIn(shared, value));
    return (places.length ? places : [{ file, field }]).map((place) => ({ ...place, message }));
  });
  return [...new Map(located.map((fault) => [JSON.stringify(fault), fault])).values()];
}
