import { runBackupJob } from '../../src/backup/automatic/job';
import { claimBackup } from '../../src/backup/queries/runs';
import { insertLeads } from '../../src/leads/queries/insert';
import { loadSettings } from '../../src/settings/settings';
import type { Engine } from '../../src/store/store';
import { setClock } from './clock';
import { sampleLead } from './sample-leads';
import { scratchEnv, storeAt } from './stores';

export async function storeWithLeads(engine: Engine = 'sqlite', more = {}) {
  const env = { ...(await scratchEnv(engine)), ...more };
  const [store, leads] = [await storeAt(env), [sampleLead(1), sampleLead(2)]];
  await insertLeads(store.db, leads);
  return { env, store, leads, settings: loadSettings(env) };
}

/** Sets the clock, and does in this process what the server's backup job does. */
export async function backUpAt(time: number, store, settings) {
  setClock(time);
  await runBackupJob(store, settings, await claimBackup(store, settings.backups, () => true));
}
