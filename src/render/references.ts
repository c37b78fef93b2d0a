import { decodeAddress, splitAddress } from '../content/addresses';
import type { Data } from '../content/data';
import { textsIn } from '../content/map-texts';
import { schemaOf } from './document-schema';

const found = new WeakMap<Data, ReturnType<typeof textsIn>>();

/**
 * Every field of a document, with the schema's word on what it is: a link, a form, a picture, a claim or plain wording.
 * Everything that asks what a document refers to starts here, so words in a sentence or in code never count.
 */
export function fieldsOf(file: string, data: Data) {
  if (!found.has(data)) found.set(data, textsIn(schemaOf(file), data));
  return found.get(data) ?? [];
}

/** The texts of the fields that are edited with one of these controls. */
export const valuesOf = (file: string, data: Data, ...controls: string[]) =>
  fieldsOf(file, data).flatMap(({ text, meta }) => (controls.includes(`${meta.control}`) ? text : []));

/** The path below `content/` of the library file that an address leads to, if it leads to one. */
export function mediaAt(address: string): string | undefined {
  const { path } = splitAddress(address.replace(/^(https?:\/\/[^/]*|[^/]*\.[^/]*)?\/?/i, ''));
  return path.startsWith('media/') ? decodeAddress(path).normalize() : undefined;
}

const mediaFound = new WeakMap<Data, string[]>();

/** The library files that a document shows, links to or offers. Every document is asked, so only the answer is kept. */
export function mediaIn(file: string, data: Data): string[] {
  if (!mediaFound.has(data)) {
    // A copy is looked into, so that its fields are forgotten with it.
    const addresses = valuesOf(file, { ...data }, 'link', 'picture-file', 'file');
    mediaFound.set(data, [...new Set(addresses.flatMap((address) => mediaAt(address) ?? []))]);
  }
  return mediaFound.get(data) ?? [];
}
