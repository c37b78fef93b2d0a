import { type Data, sameData } from '../../content/data';
import { type ApiError, api } from '../../desk/ui/api';
import { unsentWork } from './unsent';

const debounceMs = 600;
/** The longest delay before a save, for a user who types without pausing. Colleagues who watch see each save. */
const maxDelayMs = 3000;
const retryMs = 4000;

interface Versioned {
  data: Data;
  version: string;
}

interface DraftState {
  /** The data in the editor. */
  data: Data;
  /** The last data and version that the server is known to have. */
  saved: Versioned;
  /** Why the last save failed. */
  error?: string;
  /** Whether this browser holds a copy of the unsaved data. */
  isKept?: boolean;
  /** Whether some changes went to the history instead of the draft, because someone else had taken over. */
  wasSetAside?: boolean;
}

/** Saves one document as it is typed, one request at a time. */
export function createAutosave(owner: string, tab: string, { id, ...opened }: Versioned & { id: string }) {
  const backup = unsentWork(owner, id, tab);
  const listeners = new Set<() => void>();
  let state: DraftState = { data: opened.data, saved: { data: opened.data, version: opened.version } };
  let [timer, dirtySince, editedAt, stopped] = [0, 0, 0, false];
  /** What the next save must say besides the data. */
  let terms: { replace?: boolean; typedIn?: string } = {};
  let sending: Promise<void> | undefined;

  const isSaved = () => state.data === state.saved.data && !state.error;

  /** A long list of redirects is slow to write, so while someone types, backups take a twentieth of the time at most. */
  let nextBackupAt = 0;
  function keepBackup() {
    const start = Date.now();
    state.isKept = backup.save({ data: state.data, version: state.saved.version, typedIn: terms.typedIn ?? tab });
    nextBackupAt = start + 20 * (Date.now() - start);
  }

  function set(change: Partial<DraftState>, isKeystroke = false) {
    state = { ...state, ...change };
    if (isSaved()) backup.clear();
    else if (!isKeystroke || Date.now() >= nextBackupAt) keepBackup();
    for (const listener of listeners) listener();
  }

  function flushIn(ms: number) {
    clearTimeout(timer);
    if (!stopped) timer = window.setTimeout(flush, ms);
  }

  async function send() {
    while (!isSaved()) {
      const { data, saved } = state;
      dirtySince = 0;
      try {
        const { version } = await api.drafts.save.call({ id, data, version: saved.version, tab, ...terms });
        terms = {};
        // With no version, the next report brings the draft as it is now.
        set({ error: undefined, saved: { data, version: version ?? '' }, ...(!version && { wasSetAside: true }) });
      } catch (error) {
        const { status, message } = error as ApiError;
        set({ error: status ? message : 'The server cannot be reached.' });
        return flushIn(retryMs);
      }
    }
  }

  /** Saves now. Resolves when all edits are saved, or when a save has failed. */
  function flush(): Promise<void> {
    clearTimeout(timer);
    if (!isSaved()) keepBackup();
    sending ??= send().finally(() => {
      sending = undefined;
    });
    return sending;
  }

  return {
    flush,
    isSaved,
    idleMs: () => Date.now() - editedAt,
    current: () => state,
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },

    start() {
      stopped = false;
    },
    stop() {
      stopped = true;
      return flush();
    },

    /** Saves what an earlier tab could not. Returns whether there was anything. */
    recover(): boolean {
      const unsent = isSaved() && backup.take();
      if (!unsent || sameData(unsent.data, state.data)) return false;
      terms = { typedIn: unsent.typedIn };
      set({ data: unsent.data, saved: { ...state.saved, version: unsent.version } });
      flush();
      return true;
    },

    edit(data: Data) {
      editedAt = Date.now();
      dirtySince ||= editedAt;
      set({ data }, true);
      flushIn(Math.min(debounceMs, dirtySince + maxDelayMs - editedAt));
    },

    /** Shows a version from the server. */
    show: (saved: Versioned) => set({ data: saved.data, saved }),
    dismissSetAside: () => set({ wasSetAside: false }),

    /** Replaces the draft with other data. The old draft is kept in the history. */
    replaceWith(data: Data) {
      terms = { replace: true };
      set({ data, wasSetAside: false });
      return flush();
    },
  };
}
