import { isBuilt } from '../../src/launch/build-stamp.js';
import { run } from './run.js';

export function ensureBuilt() {
  if (isBuilt()) return;
  console.log('Building the site.');
  run('npm run --silent build');
}
