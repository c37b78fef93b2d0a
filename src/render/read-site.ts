import type { Content } from '../content/content';
import type { Data } from '../content/data';
import { nameOf } from '../content/document-name';
import type { Fault } from '../content/fault';
import type { Article } from '../content/kinds/articles';
import { kindOf, type ReadDocument, readDocument, readKinds } from '../content/read-content';
import type { Placeholders } from '../lib/placeholders';
import { blocks } from '../site/blocks';
import { missingForms } from './check-forms';
import { hashOf } from './file-cache';
import { cachedJson, cachedResult, type Render, required, TooCostly } from './job';
import { mediaIn } from './references';
import { versionOf } from './version';

interface Read extends ReadDocument {
  file: string;
  name: string;
  /** The library files that the document refers to. */
  media: string[];
  /** Its names in the cache. */
  used: string[];
}

export const dataOf = ({ versions, cache }: Render, file: string): Data =>
  versions.has(file) ? required(cachedJson(cache, `${versions.get(file)}`)) : {};

/** Bodies are most of a site's size and only their own page needs them, so they stay on the disk. */
export type ArticleHead = Omit<Article, 'body'> & { bodyName: string };

export const withBody = ({ cache }: Render, article: Article): Article => ({
  ...article,
  body: required(cachedJson(cache, (article as unknown as ArticleHead).bodyName)),
});

function readAfresh(render: Render, file: string, placeholders: Placeholders, cacheName: string): Read {
  const data = dataOf(render, file);
  const used = [cacheName, ...(render.versions.has(file) ? [`${render.versions.get(file)}`] : [])];
  const read = readDocument(file, data, placeholders, blocks.schema);
  if (read.value && kindOf(file) === 'articles') {
    const { body, ...head } = read.value as Article;
    const json = JSON.stringify(body);
    const bodyName = hashOf(json);
    render.cache.put(bodyName, json);
    used.push(bodyName);
    read.value = { ...head, bodyName };
  }
  return { ...read, file, name: nameOf(file), media: mediaIn(file, data), used };
}

/** Reads one document, from memory or the cache if it has been read with these placeholders before. */
function readCached(render: Render, file: string, placeholders: Placeholders): Read {
  const { release, versions, cache, memo } = render;
  const inputs = [versions.get(file), versionOf(placeholders)];
  try {
    return memo(file, inputs, () => {
      const name = hashOf(`${release.id} ${file} ${inputs}`);
      const known = cachedResult<Read>(cache, name);
      if (known) return known;
      // Taken through JSON, so that it is the same whether it was read now or found in the cache.
      const json = JSON.stringify(render.limited(file, () => readAfresh(render, file, placeholders, name)));
      cache.put(name, json);
      return JSON.parse(json);
    });
  } catch (error) {
    if (!(error instanceof TooCostly)) throw error;
    return { file, name: '', faults: [{ file, message: error.message }], media: [], used: [] };
  }
}

const largeKinds = ['pages', 'articles', 'translations'] as const;

function sortedByKind(paths: string[]) {
  const files = paths.toSorted();
  const of = (kind: string) => files.filter((file) => kindOf(file) === kind);
  return {
    shared: files.filter((file) => kindOf(file) && !largeKinds.some((kind) => kind === kindOf(file))),
    large: largeKinds.map((kind) => [kind, of(kind)] as const),
  };
}

function valuesByName(reads: Read[]) {
  const values: Record<string, unknown> = {};
  for (const { name, value } of reads) if (value) values[name] = value;
  return values;
}

export interface ReadSite {
  /** The documents that have no faults. Undefined if one that every page needs has a fault. */
  content?: Content;
  placeholders: Placeholders;
  faults: Fault[];
  reads: Read[];
}

/** Reads every document. Those that have not changed give the same objects as last time. */
export async function readSite(render: Render): Promise<ReadSite> {
  const { versions, memo } = render;
  const paths = [...versions.keys()];
  const files = memo('paths', paths, () => sortedByKind(paths));
  const reads: Read[] = [];
  const read = (file: string, placeholders: Placeholders) => {
    reads.push(readCached(render, file, placeholders));
    return reads.at(-1) as Read;
  };
  const { content: small, placeholders } = readKinds(files.shared, read, memo);
  const content: Record<string, unknown> = { ...small };

  for (const [kind, ofKind] of small ? files.large : []) {
    const all: Read[] = [];
    for (const file of ofKind) {
      all.push(read(file, placeholders));
      const paused = render.pause();
      if (paused) await paused;
    }
    content[kind] = memo(kind, all, () => valuesByName(all));
  }
  const faults = [
    ...reads.filter(({ faults }) => faults.length).flatMap(({ faults }) => faults),
    ...missingForms(versions),
  ];
  return { content: small && (content as Content), placeholders, faults, reads };
}
