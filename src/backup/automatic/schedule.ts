import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { BackupSettings } from '../../settings/backups';
import { dayMs, timestamp } from '../../store/schema';
import { placeOf, type Runs } from '../queries/runs';

export const hourMs = 60 * 60_000;

/** A start has pages to render first. An operator who has just named a folder or a bucket wants to see it work. */
export const waitAfterStartMs = (settings?: BackupSettings) => (settings?.isConfigured ? 0 : 3 * 60_000);

/** When the next backup is due. It follows from the earlier ones alone, so a restart neither delays nor repeats it. */
export function nextBackupAt({ finished, good, goodBefore, restoredAt = '' }: Runs, settings: BackupSettings): string {
  if (!finished) return timestamp();
  // Until a restored store is backed up, its last good backup lacks all that was restored.
  if (restoredAt > finished.started_at) return restoredAt;
  const isGone = good?.place === placeOf(settings) && !existsSync(join(settings.folder, good.file));
  // A store's first backup usually comes before it is set up or restored, so the second does not wait a day.
  const isDaily = finished.state === 'good' && goodBefore && !isGone;
  return new Date(Date.parse(finished.started_at) + (isDaily ? dayMs : hourMs)).toISOString();
}
