import type { Gauge } from 'prom-client';
import type { Settings } from '../../settings/settings';
import type { Db } from '../../store/schema';
import { lastCopiedRun, readRuns } from '../queries/runs';
import { backupProblems, problemKinds } from './problems';
import { freeBytes } from './room';

type AddGauge = (name: string, help: string, labelNames?: string[]) => Gauge;

const seconds = (time?: string) => (time ? Date.parse(time) / 1000 : 0);

export async function addBackupMetrics(db: Db, settings: Settings, gauge: AddGauge): Promise<void> {
  gauge('disk_free_bytes', 'Free space on the disk of DATA_DIR.').set(freeBytes(settings.dataDir));
  const [problems, { good }, copied] = await Promise.all([
    backupProblems(db, settings),
    readRuns(db),
    lastCopiedRun(db),
  ]);
  const alerts = gauge('backup_alert', '1 while backups or the disk need attention.', ['kind']);
  for (const kind of problemKinds) alerts.set({ kind }, Number(problems.some((problem) => problem.kind === kind)));
  if (!settings.backups) return;
  const times = gauge('last_backup_timestamp_seconds', 'When the last good backup began; 0 for none.', ['place']);
  times.set({ place: 'server' }, seconds(good?.started_at));
  if (settings.backups.bucket) times.set({ place: 'off-site' }, seconds(copied?.started_at));
}
