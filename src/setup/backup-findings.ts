import { backupProblems } from '../backup/automatic/problems';
import type { Settings } from '../settings/settings';
import type { Db } from '../store/schema';
import { type Finding, onScreen, onServer, those } from './finding';

/** Having no backups, or none off-site, blocks nothing: the operator may back the machine up in another way. */
export async function backupFindings(settings: Settings, db?: Db): Promise<Finding[]> {
  const problems = db ? await backupProblems(db, settings) : [];
  const advice = { group: 'site', blocks: false } as const;
  return those([
    ...problems.map(
      ({ title, text }): Finding => ({
        ...advice,
        blocks: true,
        isUrgent: true,
        title,
        text,
        place: onScreen('backups'),
      }),
    ),
    !settings.backups && {
      ...advice,
      title: 'Automatic backups are off',
      text: 'Make sure that the server is backed up in another way.',
      place: onServer('BACKUP_DIR'),
    },
    settings.backups &&
      !settings.backups.bucket && {
        ...advice,
        title: 'Backups are only on this server',
        text: 'If it is lost, they go with it. An encrypted copy of each can be sent elsewhere.',
        place: onScreen('backups'),
      },
  ]);
}
