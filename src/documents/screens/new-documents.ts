import { unreadIn } from '../../content/data';
import type { DocumentSummary, KindName } from '../summary';
import { readDocument } from './site';

// Helpers for the dialogs that create a document.

export const draftNotice = 'It stays a draft until you publish it.';

/** Returns `<stem>.yaml`, or `<stem>-2.yaml` and so on if that name is taken. */
export function unusedFileName(stem: string, documents: DocumentSummary[]): string {
  let file = `${stem}.yaml`;
  for (let number = 2; documents.some((each) => each.file === file); number++) file = `${stem}-${number}.yaml`;
  return file;
}

export const copyOptions = (kind: KindName, documents: DocumentSummary[]) =>
  Object.fromEntries(
    documents
      .filter((each) => each.kind === kind && each.state !== 'removed' && each.state !== 'hidden')
      .sort((a, b) => a.title.localeCompare(b.title))
      .map(({ file, title, closed }) => [file, `A copy of ${title}${closed ? ' (closed)' : ''}`]),
  );

export async function readToCopy(file: string, noun = 'one') {
  const { data } = await readDocument(file);
  if (!data || unreadIn(data))
    throw new Error(`That ${noun} has a fault in its source. Fix it first, or copy another.`);
  const { oldAddresses, ...copied } = data;
  return copied;
}
