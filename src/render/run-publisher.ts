import { fork } from 'node:child_process';
import { join } from 'node:path';
import type { PublishTask, SnapshotResult } from './make-snapshot';

const timeout = 10 * 60_000;

/** Runs a build's publisher on one task. */
export const runPublisher = (build: string, task: PublishTask, signal?: AbortSignal) =>
  runProgram<SnapshotResult>(build, 'publisher', task, signal);

/** Forks one of a build's programs, sends it the task, and resolves with its one reply. */
export function runProgram<Result>(build: string, name: string, task: object, signal?: AbortSignal): Promise<Result> {
  const child = fork(join(build, `cli/${name}.js`), {
    // V8's default size for the young generation would use 30 MB more memory.
    execArgv: ['--max-semi-space-size=4'],
    // Without these settings, glibc does not return the memory that was used for each picture.
    env: { ...process.env, MALLOC_ARENA_MAX: '2', MALLOC_MMAP_THRESHOLD_: '131072' },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    timeout,
    signal,
  });
  let stderr = '';
  child.stderr?.on('data', (chunk) => {
    stderr += chunk;
  });
  return new Promise((resolve, reject) => {
    child.once('message', (result) => {
      resolve(result as Result);
      child.disconnect();
    });
    child.on('error', reject);
    child.on('close', (code, killed) => {
      // Node prints the fields of an uncaught error. Its number tells the caller of a cause such as a full disk.
      const errno = Number(/^\s+errno: (-\d+)/m.exec(stderr)?.[1]) || undefined;
      reject(Object.assign(new Error(`The ${name} stopped (${killed ?? code}). ${stderr}`), { errno, killed }));
    });
    child.send(task);
  });
}
