import { parseYaml } from '../../content/read-yaml';
import type { DocumentSummary, KindName } from '../summary';
import { asValues } from './fields/spec';
import { readDocument } from './site';

// What the dialogs that start a document share.

export const staysADraft = 'It stays a draft until you publish it.';

/** `<stem>.yaml`, with a number if that is taken. */
export function freeFile(stem: string, documents: DocumentSummary[]): string {
  let file = `${stem}.yaml`;
  for (let number = 2; documents.some((each) => each.file === file); number++) file = `${stem}-${number}.yaml`;
  return file;
}

export const copiable = (kind: KindName, documents: DocumentSummary[]) =>
  Object.fromEntries(
    documents
      .filter((each) => each.kind === kind && each.state !== 'removed')
      .sort((a, b) => a.title.localeCompare(b.title))
      .map(({ file, title }) => [file, `A copy of ${title}`]),
  );

export async function readToCopy(file: string, noun = 'one') {
  const { text } = await readDocument(file);
  const data = parseYaml(text, () => {})?.data;
  if (!data) throw new Error(`That ${noun} has a fault in its source. Mend it first, or copy another.`);
  return { text, values: asValues(data) };
}
