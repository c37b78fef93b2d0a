import { fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import pLimit from 'p-limit';

/** Forks one of a build's programs. `stopped` gives an error that says why it ended. */
export function startProgram(build: string, name: string, nodeOptions: string[] = []) {
  const child = fork(join(build, `cli/${name}.js`), {
    // By default V8 lets garbage grow to several times what is in use.
    execArgv: ['--max-semi-space-size=4', '--heap-growing-percent=40', ...nodeOptions],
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

/** Long enough for the next file of an import to arrive. */
const lingerMs = 100;

/**
 * Creates the function that gives a program a task, and resolves with its reply. Tasks run one at a time, and a program
 * that takes longer than `limitMs` is killed.
 */
export function taskRunner<Task extends object, Result>(build: string, name: string) {
  const inTurn = pLimit(1);
  let running: ReturnType<typeof startProgram> | undefined;
  let leaving: NodeJS.Timeout | undefined;

  async function run(task: Task, limitMs: number): Promise<Result> {
    clearTimeout(leaving);
    if (!running?.child.connected) running = startProgram(build, name);
    const { child, stopped } = running;
    const timer = setTimeout(() => child.kill('SIGKILL'), limitMs);
    try {
      return await new Promise<Result>((resolve, reject) => {
        child.once('message', (result) => resolve(result as Result));
        stopped.then(reject);
        child.send(task);
      });
    } finally {
      clearTimeout(timer);
      leaving = setTimeout(() => child.connected && child.disconnect(), lingerMs);
    }
  }
  return (task: Task, limitMs: number) => inTurn(() => run(task, limitMs));
}
