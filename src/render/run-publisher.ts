import { fork } from 'node:child_process';
import { join } from 'node:path';
import type { PublishTask, SnapshotResult } from './make-snapshot';

const timeout = 10 * 60_000;

/** Runs a build's publisher on one task. */
export const runPublisher = (build: string, task: PublishTask, signal?: AbortSignal) =>
  runProgram<SnapshotResult>(build, 'publisher', task, signal);

/** Runs one of a build's programs, which takes one message and answers with one. */
export function runProgram<Result>(build: string, name: string, task: object, signal?: AbortSignal): Promise<Result> {
  const child = fork(join(build, `cli/${name}.js`), {
    // V8's usual space for young objects would add 30 MB.
    execArgv: ['--max-semi-space-size=4'],
    // Otherwise glibc keeps the memory of each picture that it has finished with.
    env: { ...process.env, MALLOC_ARENA_MAX: '2', MALLOC_MMAP_THRESHOLD_: '131072' },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    timeout,
    signal,
  });
  let printed = '';
  child.stderr?.on('data', (chunk) => {
    printed += chunk;
  });
  return new Promise((resolve, reject) => {
    child.once('message', (result) => {
      resolve(result as Result);
      child.disconnect();
    });
    child.on('error', reject);
    child.on('close', (code, killed) => reject(new Error(`The ${name} stopped (${killed ?? code}). ${printed}`)));
    child.send(task);
  });
}
