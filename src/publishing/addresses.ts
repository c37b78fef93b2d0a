import { splitAddress } from '../content/addresses';
import { type Data, type Sources, textIn } from '../content/data';
import { nameOf } from '../content/document-name';
import { jobPath } from '../content/kinds/jobs';
import { vendor } from '../content/kinds/vendor';
import { pathIn } from '../content/languages/languages';
import { anyBlock } from '../content/parts';
import { kindOf } from '../content/read-content';
import { perObject } from '../lib/memo';
import { fill, type Placeholders } from '../lib/placeholders';
import { articlePath } from '../site/blog/addresses';

/** The kinds whose address comes from their slug. */
export const addressByName: Record<string, (name: string) => string> = {
  articles: articlePath,
  forms: (id) => `/forms/${id}`,
  jobs: jobPath,
};

/** The language and the page that a translation's file is named for. */
export function subjectOf(file: string) {
  const [lang = '', ...page] = nameOf(file).split('-');
  return { lang, page: page.join('-') };
}

/** A document's address as written, with its placeholders not yet filled in. */
export function writtenAddress(file: string, sources: Sources): string | undefined {
  const kind = kindOf(file) ?? '';
  if (kind === 'pages') return textIn(sources[file], 'path');
  if (kind !== 'translations') return addressByName[kind]?.(nameOf(file));
  const { lang, page } = subjectOf(file);
  const original = writtenAddress(`pages/${page}.yaml`, sources);
  return original && pathIn(lang, original);
}

/** Undefined if vendor.yaml has a fault, which the publish will then report. */
export const vendorPlaceholders = (sources: Sources) => placeholdersFrom(sources[vendor.files] ?? {});

const placeholdersFrom = perObject((data: Data): Placeholders | undefined => {
  const facts = vendor.read(data, { file: vendor.files, name: '', placeholders: {}, block: anyBlock, report() {} });
  return facts && vendor.placeholders(facts);
});

/** The address of each document that has one, by its path. */
export const addressesIn = perObject((sources: Sources) => {
  const placeholders = vendorPlaceholders(sources) ?? {};
  const addresses = new Map<string, string>();
  for (const file of Object.keys(sources)) {
    const address = writtenAddress(file, sources);
    if (address) addresses.set(file, address.includes('{') ? fill(address, placeholders) : address);
  }
  return addresses;
});

/** Splits a link to this site, written with or without its origin. A link to another site gives undefined. */
export function ownLink(href: string, placeholders: Placeholders) {
  const [, origin = '', host, rest = ''] = /^(https?:\/\/(?:www\.)?([^/?#]*))?(.*)$/is.exec(href.trim()) ?? [];
  if (host !== undefined && fill(host, placeholders) !== placeholders.host?.replace(/^www\./, '')) return;
  const { path, search, hash } = splitAddress(rest);
  return { origin, path: fill(path, placeholders).replace(/(?<=.)\/$/, ''), search, hash };
}
