import { type ApiError, api } from '../../desk/ui/api';
import type { Saved } from '../drafts';
import type { Versioned } from '../workspace';
import { unsentWork } from './unsent';

const debounceMs = 600;
/** The longest delay before a save, for a user who types without pausing. */
const maxDelayMs = 5000;
const retryMs = 4000;

interface DraftState {
  /** The text in the editor. */
  text: string;
  /** The last text and version that the server is known to have. */
  saved: Versioned;
  /** Incremented when the text is replaced from outside the editor, which remounts the editor with the new text. */
  generation: number;
  /** Why the last save failed. */
  error?: string;
  /** The conflicting version that someone else saved first. Saving stops until the user resolves the conflict. */
  theirs?: Saved['theirs'];
}

/** Saves one document as it is typed, one request at a time. */
export function createAutosave(owner: string, file: string, opened: Versioned) {
  const tab = crypto.getRandomValues(new Uint32Array(4)).join('-');
  const backup = unsentWork(owner, file, tab);
  const listeners = new Set<() => void>();
  let state: DraftState = { text: opened.text, saved: opened, generation: 0 };
  let [timer, dirtySince, stopped, replace] = [0, 0, false, false];
  let sending: Promise<void> | undefined;

  const isSaved = () => state.text === state.saved.text && !state.error && !state.theirs;

  function set(change: Partial<DraftState>) {
    state = { ...state, ...change };
    if (isSaved()) backup.clear();
    else backup.save({ text: state.text, saved: state.saved });
    for (const listener of listeners) listener();
  }

  /** Replaces the editor's text with a version from the server. */
  const show = (saved: Versioned) =>
    set({ text: saved.text, saved, theirs: undefined, generation: state.generation + 1 });

  function flushIn(ms: number) {
    clearTimeout(timer);
    if (!stopped) timer = window.setTimeout(flush, ms);
  }

  async function send() {
    while (!isSaved() && !state.theirs) {
      const { text, saved } = state;
      dirtySince = 0;
      try {
        const result = await api.drafts.save.call({ file, text, version: saved.version, tab, replace });
        replace = false;
        set({ error: undefined, ...(result.theirs ? result : { saved: { text, version: result.version } }) });
      } catch (error) {
        const { status, message } = error as ApiError;
        set({ error: status ? message : 'The server cannot be reached.' });
        return flushIn(retryMs);
      }
    }
  }

  /** Saves now. Resolves when all edits are saved, or when a save has failed or met a conflict. */
  function flush(): Promise<void> {
    clearTimeout(timer);
    sending ??= send().finally(() => {
      sending = undefined;
    });
    return sending;
  }

  return {
    tab,
    flush,
    isSaved,
    /** Whether localStorage holds a backup of the unsaved text. */
    hasBackup: backup.exists,
    current: () => state,
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },

    /** Starts saving. Returns true if it recovered text that an earlier tab could not save. */
    start(): boolean {
      stopped = false;
      const recovered = backup.take();
      if (!recovered || recovered.text === state.text) return false;
      set({ ...recovered, generation: state.generation + 1 });
      flush();
      return true;
    },
    stop() {
      stopped = true;
      return flush();
    },

    edit(text: string) {
      dirtySince ||= Date.now();
      set({ text });
      flushIn(Math.min(debounceMs, dirtySince + maxDelayMs - Date.now()));
    },

    show,

    /**
     * Resolves a conflict with the colleague's text. The local text is sent once more first, so that the server rejects
     * it and stores it in the history.
     */
    async acceptTheirs() {
      const { text, saved } = state;
      const result = await api.drafts.save.call({ file, text, version: saved.version, tab });
      show(result.theirs ?? { text, version: result.version });
    },

    /** Replaces the draft with another text. The old draft is kept in the history. */
    replaceWith(text: string, saved = state.saved) {
      replace = text !== saved.text;
      set({ text, saved, theirs: undefined, generation: state.generation + Number(text !== state.text) });
      return flush();
    },
  };
}
