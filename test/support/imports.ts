import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { personOf } from '../../src/documents/editor';
import { type ImporterName, importers } from '../../src/imports/importers';
import { emptyReport, linesOf } from '../../src/imports/report';
import { runImport } from '../../src/imports/run-import';
import { zipOf } from '../../src/lib/zip';
import { loadSettings } from '../../src/settings/settings';
import type { Engine } from '../../src/store/store';
import { commandLine } from '../../src/team/queries/audit';
import { scratchEnv, scratchFolder, storeAt } from './stores';

type Contents = Record<string, string | Buffer>;

/** Writes these files to a temporary folder, and returns its path. */
export function folderOf(files: Contents) {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const fileOf = (name: string, content: string | Buffer) => join(folderOf({ [name]: content }), name);

/**
 * An empty store, or the one that `env` names, with `run`, which imports a path into it in this process. It needs the
 * build. A refusal rejects, and `last()` then gives what was reported until then.
 */
export async function importing(engine: Engine = 'sqlite', env?: Record<string, string>) {
  env ??= await scratchEnv(engine);
  const [store, settings] = [await storeAt(env), loadSettings(env)];
  let report = emptyReport();
  const last = () => ({ ...report, lines: linesOf(report) });

  async function run(name: ImporterName, path: string, { extra = '', dryRun = false, ...options } = {}) {
    report = emptyReport();
    const inputs = { source: { at: path }, extra: extra ? { at: extra } : undefined };
    const person = personOf(commandLine, ['admin']);
    await runImport(importers[name], { ...inputs, store, settings, person, dryRun, options }, report);
    return last();
  }
  return { env, store, settings, run, last };
}

/** The bytes of a zip of these files. */
export const zipped = (files: Contents) =>
  buffer(zipOf(Object.entries(files).map(([path, content]) => [path, () => [content]])));
