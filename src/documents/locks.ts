import type { ContentDb, LockRow } from '../store/content-schema';
import { timestamp } from '../store/schema';
import { authorIdOf, EditorConflict, type Person } from './editor';
import { deleteLock, findLock, listLocks, writeLock } from './queries/locks';

// One browser tab edits a document at a time. Every open tab reports every two seconds, saying what it wants.

/** A closed laptop frees its document after this long. */
const expiryMs = 45_000;
/** A tab that is asked to hand over saves first. It is waited for only so long, and only while it keeps reporting. */
const handoverMs = 30_000;
const silenceMs = 6000;

/**
 * - `edit`: hold the lock if nobody else does.
 * - `open`: the same, but also take over from another tab of one's own.
 * - `take`: ask the holder to hand over.
 * - `watch`: hold nothing, and hand over if this tab is the holder.
 */
export const wishes = ['open', 'edit', 'take', 'watch'] as const;
export type Wish = (typeof wishes)[number];

type Tab = Pick<LockRow, 'document' | 'tab' | 'author'>;

const olderThan = (ms: number, time: string | null) => time !== null && time < timestamp(-ms);
const isHeld = (lock?: LockRow): lock is LockRow => lock !== undefined && !olderThan(expiryMs, lock.seen_at);
const nobodyWaits = { next_tab: null, next_author: null, asked_at: null };
const heldBy = (holder: Tab): LockRow => ({ ...holder, seen_at: timestamp(), ...nobodyWaits });

function nextLock(lock: LockRow | undefined, me: Tab, wish: Wish): LockRow | undefined {
  if (!isHeld(lock)) return wish === 'watch' ? undefined : heldBy(me);
  const { document, next_tab: tab, next_author: author } = lock;
  if (lock.tab === me.tab) {
    if (wish !== 'watch') return { ...lock, seen_at: timestamp() };
    return tab && author ? heldBy({ document, tab, author }) : undefined;
  }
  if (wish === 'watch') return tab === me.tab ? { ...lock, ...nobodyWaits } : lock;
  if (wish === 'edit' || (wish === 'open' && lock.author !== me.author)) return lock;
  if (olderThan(silenceMs, lock.seen_at) || olderThan(handoverMs, lock.asked_at)) return heldBy(me);
  return tab ? lock : { ...lock, next_tab: me.tab, next_author: me.author, asked_at: timestamp() };
}

/** Applies a tab's wish, and returns the lock if anyone now holds it. Call it inside `exclusively`. */
export async function updateLock(trx: ContentDb, me: Tab, wish: Wish): Promise<LockRow | undefined> {
  const before = await findLock(trx, me.document);
  const lock = nextLock(before, me, wish);
  if (lock !== before) await (lock ? writeLock(trx, lock) : deleteLock(trx, me.document));
  return lock;
}

export const heldLocks = async (db: ContentDb) => (await listLocks(db)).filter(isHeld);

export async function holderOf(db: ContentDb, document: string): Promise<LockRow | undefined> {
  const lock = await findLock(db, document);
  return isHeld(lock) ? lock : undefined;
}

/** Refuses to take a draft away from under a colleague. */
export async function requireNoOtherEditor(db: ContentDb, document: string, person: Person): Promise<void> {
  const lock = await holderOf(db, document);
  if (lock && lock.author !== authorIdOf(person))
    throw new EditorConflict('A colleague is editing this, so nothing was done. Take over from them first.');
}
