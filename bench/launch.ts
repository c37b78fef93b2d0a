import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const deskToken = 'for-the-benchmark-only';

export type Launched = Awaited<ReturnType<typeof launch>>;

/** Starts a server script in a temporary folder, which must be on a real disk for fsync times to be realistic. */
export const launch = (script: string, ...args: string[]) => launchWith({}, script, ...args);

export async function launchWith(settings: NodeJS.ProcessEnv, script: string, ...args: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'xdr-site-bench-'));
  const child = spawn(process.execPath, [resolve(import.meta.dirname, script), ...args], {
    cwd: folder,
    env: { DATA_DIR: folder, PORT: '0', DESK_PORT: '0', LEADS_PER_MINUTE: '0', DESK_TOKEN: deskToken, ...settings },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  const [url = '', deskUrl = ''] = await new Promise<string[]>((found, reject) => {
    child.stdout.on('data', (printed) => {
      const addresses = String(printed).match(/http:\S+/g);
      if (addresses) found(addresses);
    });
    exited.then(() => reject(new Error(`${script} did not start.`)));
  });

  async function stop() {
    child.kill();
    await exited;
    rmSync(folder, { recursive: true });
  }
  return { url, deskUrl, pid: child.pid, stop };
}
