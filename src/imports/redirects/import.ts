import { type Importer, ImportRefused } from '../importer';

export const importRedirects: Importer<object> = async () => {
  throw new ImportRefused('This import is not written yet.');
};
