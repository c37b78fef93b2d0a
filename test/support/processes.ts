import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const program = fileURLToPath(new URL('../../bin/xdr-site.js', import.meta.url));

type Env = Record<string, string>;

/** Starts the built program, isolated from the developer's own environment and `.env`. */
const launch = (args: string[], env: Env, cwd = env.DATA_DIR ?? tmpdir()) =>
  spawn(process.execPath, [program, ...args], { cwd, env: { PATH: process.env.PATH, ...env } });

/** Runs one command to its end. */
export async function runCli(args: string[], env: Env, cwd?: string) {
  const child = launch(args, env, cwd);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { code, stdout, stderr };
}

/** `xdr-site serve` as a process of its own, until the test ends. */
export async function serve(env: Env) {
  const child = launch(['serve'], { PORT: '0', DESK_PORT: '0', LEADS_PER_MINUTE: '0', ...env });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (chunk) => {
      output[name] += chunk;
    });
  }

  const closed = once(child, 'close');
  /** Sends the signal, and returns the exit code. */
  const stop = async (signal: NodeJS.Signals) => {
    child.kill(signal);
    return (await closed)[0];
  };
  onTestFinished(() => stop('SIGKILL'));

  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /http:\/\/\S+(?=\s)/.exec(output.stdout)?.[0];
      if (address) resolve(address);
    });
    closed.then(() => reject(new Error(`serve ended early: ${output.stderr}`)));
  });
  return { url, pid: child.pid, output, stop };
}
