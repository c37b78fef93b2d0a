import { type Db, dayMs, timestamp } from '../../store/schema';
import { firstRunAt, lastErasureAt } from '../queries/runs';
import type { Copy } from './names';

export type Expiry = Awaited<ReturnType<typeof readExpiry>>;

/** The rules by which copies leave the folder and the bucket. */
export async function readExpiry(db: Db, keepDays: number) {
  const cutOff = timestamp(-keepDays * dayMs);
  const [since, erasedAt] = [await firstRunAt(db), await lastErasureAt(db)];

  /** It has passed the date that was promised when someone in it was erased. */
  const isOverdue = ({ takenAt, erasedUntil }: Copy) =>
    takenAt < cutOff && erasedAt !== undefined && erasedAt > erasedUntil;

  /** A new store waits a whole period, so that its empty backups do not push out those of the store that was lost. */
  const isExpired = (copy: Copy) => isOverdue(copy) || (copy.takenAt < cutOff && since < cutOff);

  return { erasedAt, isOverdue, isExpired };
}
