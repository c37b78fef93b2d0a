import { isBuilt } from '../../src/setup/build-stamp.js';
import { run } from './run.js';

export function ensureBuilt() {
  if (isBuilt()) return;
  console.log('Building the site.');
  run('npm run --silent build');
}
