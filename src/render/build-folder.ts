import { createRequire } from 'node:module';
import { join } from 'node:path';

/** The folder is resolved from package.json, because this module runs both from src/ and from the bundle. */
export const buildFolder = () => join(createRequire(import.meta.url).resolve('xdr-site/package.json'), '../build');
