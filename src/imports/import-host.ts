import { constants, setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../app/context';
import { withScratchFolder } from '../lib/scratch-folders';
import { buildFolder } from '../render/build-folder';
import { startProgram } from '../render/run-program';
import type { Inputs } from './given';
import type { ImportTask } from './import-worker';
import { endRun, keepAlive, readImport, removeImport, type StoredImport, wasInterrupted } from './queries/imports';

const [lookEveryMs, aliveEveryMs] = [300, 3000];
/** Further dry runs wait, since each is a process. */
const maxProcesses = 2;

/**
 * Holds the files that were uploaded to this instance. Any instance may take the next request about an import, so the
 * request only changes its row, and the holder of its files follows that row.
 */
export function createImportHost({ store, settings, log }: Pick<Context, 'store' | 'settings' | 'log'>) {
  const held = new Set<Promise<unknown>>();
  let [processes, isClosed] = [0, false];

  function launch(stored: StoredImport, inputs: Inputs) {
    const { child, stopped } = startProgram(buildFolder(), 'importer');
    processes++;
    if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
    child.on('message', (where) => log.error({ where, kind: stored.kind }, 'import failed'));
    child.send({ environment: settings.environment, stored, inputs } satisfies ImportTask, () => {});
    const running = {
      stored,
      hasExited: false,
      async stop() {
        child.kill('SIGKILL');
        await stopped;
      },
    };
    stopped.then(() => {
      processes--;
      running.hasExited = true;
    });
    return running;
  }

  async function attend(id: string, inputs: Inputs): Promise<void> {
    let running: ReturnType<typeof launch> | undefined;
    let aliveAt = Date.now();

    /** Makes the process match the row, and says whether the files are still needed. */
    async function follow(): Promise<boolean> {
      if (Date.now() - aliveAt > aliveEveryMs) {
        await keepAlive(store, id);
        aliveAt = Date.now();
      }
      const stored = await readImport(store.db, id);
      if (!stored || stored.state === 'done' || stored.state === 'stopped') return false;
      if (running && (running.stored.state !== stored.state || running.stored.version !== stored.version)) {
        await running.stop();
        running = undefined;
      }
      if (running?.hasExited) await endRun(store.db, stored, wasInterrupted);
      else if (stored.state === 'importing' || (stored.state === 'checking' && processes < maxProcesses))
        running ??= launch(stored, inputs);
      return true;
    }

    // After an outage of the database, the row says what is still to be done.
    while (!isClosed && (await follow().catch(() => true))) await sleep(lookEveryMs);
    await running?.stop();
    if (running?.stored.state === 'importing') await endRun(store.db, running.stored, wasInterrupted);
    await removeImport(store.db, id);
  }

  return {
    /** Gives `receive` a folder for the files, which lasts as long as the import that it resolves with needs them. */
    hold: (receive: (folder: string) => Promise<{ id: string; inputs: Inputs }>) =>
      new Promise<string>((resolve, reject) => {
        const holding = withScratchFolder('import', async (folder) => {
          const { id, inputs } = await receive(folder);
          resolve(id);
          await attend(id, inputs);
        })
          .catch(reject)
          .finally(() => held.delete(holding));
        held.add(holding);
      }),

    /** Stops this instance's imports, and removes their files. */
    async close() {
      isClosed = true;
      await Promise.all(held);
    },
  };
}

export type ImportHost = ReturnType<typeof createImportHost>;
