import { mkdtemp, readdir, rm, stat, utimes } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// A folder in use is touched every few seconds, so one that has not been belongs to a process that was killed.
const [touchEveryMs, abandonedAfterMs] = [10_000, 5 * 60_000];

const purposes = ['upload', 'import', 'restore'] as const;

/** Runs `work` with a temporary folder, and then removes it. */
export async function withScratchFolder<Result>(
  purpose: (typeof purposes)[number],
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), `xdr-site-${purpose}-`));
  const timer = setInterval(() => utimes(folder, new Date(), new Date()).catch(() => {}), touchEveryMs).unref();
  try {
    return await work(folder);
  } finally {
    clearInterval(timer);
    await rm(folder, { recursive: true, force: true });
  }
}

/** Removes this user's temporary folders whose process was killed. */
export async function removeAbandonedFolders(parent = tmpdir()): Promise<void> {
  const isOurs = (name: string) => purposes.some((purpose) => new RegExp(`^xdr-site-${purpose}-\\w{6}$`).test(name));
  for (const name of (await readdir(parent)).filter(isOurs)) {
    const stats = await stat(join(parent, name)).catch(() => undefined);
    if (stats && stats.uid === process.getuid?.() && Date.now() - stats.mtimeMs > abandonedAfterMs)
      await rm(join(parent, name), { recursive: true, force: true });
  }
}
