import { expect, onTestFinished, test } from 'vitest';
import { listMailings } from '../../audience/queries/progress';
import { openBackupFile } from '../../backup/backup-file';
import { applyMigrations, leadMigrationSet } from '../migrate';

test('a mailing that an earlier release cancelled is called so, unless it was sent again', async () => {
  const db = openBackupFile('');
  onTestFinished(() => db.destroy());
  const earlier = Object.keys(leadMigrationSet.known).filter((name) => name < '016');
  await applyMigrations(db, 'sqlite', leadMigrationSet, earlier);
  for (const [article, started_at] of Object.entries({ stopped: '2026-01-01', again: '2026-01-03' })) {
    await db.insertInto('mailings').values({ article, list: 'mssp', title: article, started_at, paused: 0 }).execute();
    const event = {
      id: article,
      at: '2026-01-02',
      via: 'token',
      action: 'mailing-cancelled',
      detail: `${article} to mssp`,
    };
    await db.insertInto('audit_events').values(event).execute();
  }
  await applyMigrations(db, 'sqlite', leadMigrationSet);
  expect(await listMailings(db, 5)).toMatchObject([
    { article: 'again', state: 'finished' },
    { article: 'stopped', state: 'cancelled' },
  ]);
});
