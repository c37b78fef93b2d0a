import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

// The files in this folder run before any package is installed, so they are plain JavaScript with no dependencies.
export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Runs a fixed command line in the project's folder, and ends this process if it fails. */
export function run(commandLine, env = {}) {
  const { status } = spawnSync(commandLine, {
    cwd: root,
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
}
