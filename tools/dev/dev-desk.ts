import { type DeskFiles, loadBuiltDesk } from '../../src/app/desk-files';
import { buildDesk } from '../build/desk';

const folder = 'node_modules/.cache/desk';

/** Builds the desk from source at each page load, so it runs under the same policy as in production. */
export function loadDevDesk(): DeskFiles {
  const rebuild = () => buildDesk(folder, false).then(() => loadBuiltDesk(folder));
  let latest: Promise<DeskFiles> | undefined;
  return async (path) => {
    if (path === '/index.html' || !latest) latest = latest?.then(rebuild, rebuild) ?? rebuild();
    return (await latest)(path);
  };
}
