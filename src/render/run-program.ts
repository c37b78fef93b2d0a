import { fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';

/** Forks one of a build's programs. `stopped` gives an error that says why it ended. */
export function startProgram(build: string, name: string, nodeOptions: string[] = []) {
  const child = fork(join(build, `cli/${name}.js`), {
    // V8's default size for the young generation would use 30 MB more memory.
    execArgv: ['--max-semi-space-size=4', ...nodeOptions],
    // Without these settings, glibc does not return the memory that was used for each picture.
    env: { ...process.env, MALLOC_ARENA_MAX: '2', MALLOC_MMAP_THRESHOLD_: '131072' },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let stderr = '';
  (child.stderr as Socket).unref().on('data', (chunk) => {
    stderr = (stderr + chunk).slice(-10_000);
  });
  const stopped = new Promise<Error & { killed?: string | null }>((resolve) => {
    child.on('error', resolve);
    child.on('exit', () => (child.stderr as Socket).ref());
    child.on('close', (code, killed) => {
      // Node prints the fields of an uncaught error. Its number tells the caller of a cause such as a full disk.
      const errno = Number(/^\s+errno: (-\d+)/m.exec(stderr)?.[1]) || undefined;
      resolve(Object.assign(new Error(`The ${name} stopped (${killed ?? code}). ${stderr}`), { errno, killed }));
    });
  });
  return { child, stopped };
}

/** Runs a program on one task, and resolves with its one reply. It is killed if it takes longer than `limitMs`. */
export function runProgram<Result>(build: string, name: string, task: object, limitMs: number): Promise<Result> {
  const { child, stopped } = startProgram(build, name);
  const timer = setTimeout(() => child.kill('SIGKILL'), limitMs);
  return new Promise<Result>((resolve, reject) => {
    child.once('message', (result) => {
      resolve(result as Result);
      child.disconnect();
    });
    stopped.then(reject);
    child.send(task);
  }).finally(() => clearTimeout(timer));
}
