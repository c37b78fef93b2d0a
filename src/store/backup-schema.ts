/** One attempt at an automatic backup. */
export interface BackupRow {
  started_at: string;
  /** The file's name, without its folder. */
  file: string;
  /** The machine and the folder, since each instance may have a disk of its own. */
  place: string;
  state: 'running' | 'good' | 'failed';
  /** When the instance that is running it last answered. */
  alive_at: string;
  /** PostgreSQL returns a bigint as text. */
  bytes: number | string | null;
  leads: number | null;
  error: string | null;
  /** When its encrypted copy was first seen in the bucket. */
  copied_at: string | null;
  /** Why it could not be copied, or why older copies could not be removed. */
  copy_error: string | null;
}

export interface BackupTables {
  backups: BackupRow;
}
