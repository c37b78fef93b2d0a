import { type Importer, ImportRefused } from '../importer';

export const importWordpress: Importer<{ publish?: boolean }> = async () => {
  throw new ImportRefused('This import is not written yet.');
};
