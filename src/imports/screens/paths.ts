import { screens } from '../../desk/screens';

export const importsPath = screens.imports.path;
export const newImportPath = (kind: string) => `${importsPath}?kind=${kind}`;
export const importPath = (id: string) => screens.importRun.path.replace(':id', id);
