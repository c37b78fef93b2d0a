import { type ApiError, api } from '../../desk/ui/api';
import type { Saved } from '../drafts';
import type { Versioned } from '../workspace';
import { unsentWork } from './unsent';

const pauseMs = 600;
/** Someone who never pauses is saved this often. */
const longestMs = 5000;
const retryMs = 4000;

interface DraftState {
  /** What the person sees. */
  text: string;
  /** What the server last had. */
  saved: Versioned;
  /** Goes up when the text is replaced from outside, so that the body starts again. */
  generation: number;
  /** Why the last save failed. */
  error?: string;
  /** What someone else saved first. Nothing more is sent until the person has chosen. */
  theirs?: Saved['theirs'];
}

/** Saves one document as it is typed, one request at a time. */
export function createAutosave(owner: string, file: string, opened: Versioned) {
  const tab = crypto.getRandomValues(new Uint32Array(4)).join('-');
  const unsent = unsentWork(owner, file, tab);
  const listeners = new Set<() => void>();
  let state: DraftState = { text: opened.text, saved: opened, generation: 0 };
  let [timer, dirtySince, stopped, replace] = [0, 0, false, false];
  let sending: Promise<void> | undefined;

  const isSaved = () => state.text === state.saved.text && !state.error && !state.theirs;

  function set(change: Partial<DraftState>) {
    state = { ...state, ...change };
    if (isSaved()) unsent.drop();
    else unsent.keep({ text: state.text, saved: state.saved });
    for (const listener of listeners) listener();
  }

  /** Shows what the server has. */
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
        const answer = await api.drafts.save.call({ file, text, version: saved.version, tab, replace });
        replace = false;
        set({ error: undefined, ...(answer.theirs ? answer : { saved: { text, version: answer.version } }) });
      } catch (error) {
        const { status, message } = error as ApiError;
        set({ error: status ? message : 'The server cannot be reached.' });
        return flushIn(retryMs);
      }
    }
  }

  /** Resolves once all that was typed is saved, or could not be. */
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
    /** Whether this browser holds what is unsaved. */
    isKept: unsent.exists,
    current: () => state,
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },

    /** Gives whether it found work that an earlier tab could not save. */
    start(): boolean {
      stopped = false;
      const left = unsent.take();
      if (!left || left.text === state.text) return false;
      set({ ...left, generation: state.generation + 1 });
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
      flushIn(Math.min(pauseMs, dirtySince + longestMs - Date.now()));
    },

    show,

    /**
     * Takes the colleague's text. Ours is sent once more, so that the server refuses it and keeps it in the history.
     */
    async giveWay() {
      const { text, saved } = state;
      const answer = await api.drafts.save.call({ file, text, version: saved.version, tab });
      show(answer.theirs ?? { text, version: answer.version });
    },

    /** Saves another text in place of the draft, which the history keeps. */
    replaceWith(text: string, saved = state.saved) {
      replace = text !== saved.text;
      set({ text, saved, theirs: undefined, generation: state.generation + Number(text !== state.text) });
      return flush();
    },
  };
}
