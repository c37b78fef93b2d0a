import { documentPath } from '../../src/content/document-name';
import { readDraft } from '../../src/render/document-files';
import { asText, type Documents } from './documents';

/** A document's data, from its file's text or from fields that are written as YAML first. */
export const asData = (file: string, document) => readDraft(file, asText(document));

export const asSources = (documents: Documents) =>
  Object.fromEntries(
    Object.entries(documents).map(([file, document]) => [
      documentPath(file),
      file.startsWith('media/') ? { hash: document } : asData(file, document),
    ]),
  );
