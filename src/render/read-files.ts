import type { ReadFile, Sources } from '../content/data';
import { documentPath } from '../content/document-name';
import type { Fault } from '../content/fault';
import { limits } from '../content/limits';
import { inMegabytes } from '../content/media';
import { namingFault } from '../content/read-content';
import { readDocumentFile } from './document-files';
import { type Job, TooCostly } from './job';

/** Gathers the documents of an import from their files, one by one. */
export function createFileReader() {
  const origins = new Map<string, Pick<ReadFile, 'lineOf'> & { file: string }>();
  const sources: Sources = {};
  const faults: Fault[] = [];

  /** Why a file will not be read, whatever it holds. */
  function refusalOf(file: string, bytes: number): string | undefined {
    if (file.endsWith('.ts')) return 'is no longer read. Carry its edits over (see CHANGELOG.md), then remove it';
    if (namingFault(file)) return namingFault(file);
    if (origins.has(documentPath(file))) return 'has the same name as another file in its folder. Remove or rename one';
    if (bytes > limits.fileBytes) return `is larger than ${inMegabytes(limits.fileBytes)}. Make it smaller`;
  }

  function add(file: string, text: string): void {
    const read = readDocumentFile(file, text);
    if (!('data' in read)) return void faults.push(...read);
    sources[documentPath(file)] = read.data;
    origins.set(documentPath(file), { file, lineOf: read.lineOf });
  }

  /** Gives a fault that was found in the data the name and the line of the file that it came from. */
  function inFile(fault: Fault): Fault {
    const { file = fault.file, lineOf } = origins.get(fault.file) ?? {};
    const { field, unknownKey } = fault;
    const line = field && lineOf?.(unknownKey ? [...field, unknownKey] : field);
    // In a file, a paragraph or a row is known by its line and not by its number.
    const message = fault.message.replace(/articles\/[\w-]+\.mdx/g, (path) => origins.get(path)?.file ?? path);
    return { ...fault, message, file, line, field: line && /^(body|rows)$/.test(`${field[0]}`) ? undefined : field };
  }

  return { sources, faults, refusalOf, add, inFile };
}

/** Reads files that are at hand as text. `found` are faults in their data, which are given their lines. */
export function readTexts(texts: Record<string, string>, found: Fault[], limited: Required<Job>['limited']) {
  const { sources, faults, refusalOf, add, inFile } = createFileReader();
  for (const [file, text] of Object.entries(texts)) {
    const message = refusalOf(file, Buffer.byteLength(text));
    try {
      if (message) faults.push({ file, message });
      else limited(file, () => add(file, text));
    } catch (error) {
      if (!(error instanceof TooCostly)) throw error;
      faults.push({ file, message: error.message });
    }
  }
  return { sources, faults: [...faults, ...found.map(inFile)] };
}

export type ReadTexts = ReturnType<typeof readTexts>;
