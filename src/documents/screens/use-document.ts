import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { announce } from '../../desk/ui/announce';
import { api, type Inputs, type Outputs, queryClient, urlOf } from '../../desk/ui/api';
import { finishBeforeReload } from '../../desk/ui/reload';
import { createAutosave } from './autosave';
import { useBackupOwner } from './site';

const pollMs = 2000;
const handoverPollMs = 400;
/** A tab that is asked to hand over waits for a pause in the typing, but not for longer than `longestGraceMs`. */
const pauseMs = 2000;
const longestGraceMs = 20_000;

export type Watched = Outputs['drafts']['watch'];

/** `take` while this tab waits for another to hand over, and `give` while it saves before handing over itself. */
type Mode = 'edit' | 'take' | 'give' | 'watch';

/** An open document: its autosaved draft, its state on the server, and whether this tab is the one that edits it. */
export function useDocument(tab: string, opened: Watched) {
  const { id, file } = opened;
  const owner = useBackupOwner();
  const [autosave] = useState(() => createAutosave(owner, tab, { ...opened, data: opened.data ?? {} }));
  const draft = useSyncExternalStore(autosave.subscribe, autosave.current);
  const [mode, showMode] = useState<Mode>(opened.isHolder ? 'edit' : opened.isNext ? 'take' : 'watch');
  /** Whether this tab was editing until someone took over. */
  const [wasTakenOver, setTakenOver] = useState(false);
  const now = useRef({ mode, askedAt: 0, isClosed: false }).current;
  function setMode(next: Mode) {
    if (now.mode === 'edit' || next === 'edit') setTakenOver(next !== 'edit');
    now.mode = next;
    showMode(next);
  }

  function shouldHandOver({ askedBy }: Watched): boolean {
    now.askedAt = askedBy ? now.askedAt || Date.now() : 0;
    return Boolean(askedBy) && (autosave.idleMs() > pauseMs || Date.now() - now.askedAt > longestGraceMs);
  }

  /** Reports to the server, and shows a newer version from it unless there are local edits. */
  async function watch(): Promise<Watched> {
    if (now.mode === 'give') await autosave.flush();
    const [{ saved }, sent] = [autosave.current(), now.mode];
    const wish = sent === 'give' || now.isClosed ? 'watch' : sent;
    const status = await api.drafts.watch.call({ file, id, tab, wish, version: saved.version });
    const { data, version, isHolder } = status;
    if (data && autosave.isSaved() && autosave.current().saved === saved) autosave.show({ data, version });
    if (sent !== now.mode) return status;
    if (isHolder) setMode(shouldHandOver(status) ? 'give' : 'edit');
    else if (sent !== 'take') setMode('watch');
    return now.mode === 'give' ? watch() : status;
  }
  const { data: status = opened, refetch } = useQuery({
    queryKey: api.drafts.watch.key({ input: { tab } }),
    queryFn: watch,
    refetchInterval: ({ state }) => (mode === 'take' || state.data?.askedBy ? handoverPollMs : pollMs),
    // A hidden tab keeps its document, as while the writer copies from another.
    refetchIntervalInBackground: true,
    gcTime: 0,
  });
  useEffect(() => {
    if (draft.saved.version !== status.version) refetch({ cancelRefetch: false });
  }, [draft.saved.version, status.version, refetch]);

  useEffect(() => {
    if (mode === 'edit' && autosave.recover()) announce('Your unsaved changes are back.');
  }, [mode, autosave]);

  useEffect(() => {
    autosave.start();
    now.isClosed = false;
    const unmounted = new AbortController();
    const { signal } = unmounted;
    const leave = () =>
      navigator.sendBeacon(
        urlOf(api.drafts.leave),
        new Blob([JSON.stringify({ id, tab } satisfies Inputs['drafts']['leave'])], { type: 'application/json' }),
      );
    document.addEventListener('visibilitychange', autosave.flush, { signal });
    addEventListener('online', autosave.flush, { signal });
    addEventListener('pagehide', leave, { signal });
    const warnIfUnsaved = (event: Event) => {
      autosave.flush();
      if (!autosave.isSaved()) event.preventDefault();
    };
    addEventListener('beforeunload', warnIfUnsaved, { signal });
    addEventListener(
      'keydown',
      (event) => {
        if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        autosave.flush();
      },
      // Captured, because a dialog stops its keys from bubbling.
      { signal, capture: true },
    );
    return () => {
      unmounted.abort();
      now.isClosed = true;
      const closed = autosave.stop().then(() => {
        if (now.isClosed) leave();
        queryClient.invalidateQueries({ queryKey: api.drafts.site.key() });
      });
      finishBeforeReload(closed);
    };
  }, [autosave, id, tab, now]);

  async function takeOver() {
    setMode('take');
    await refetch();
  }
  const refetchStatus = async () => (await refetch()).data;
  return { autosave, draft, status, mode, readOnly: mode !== 'edit', wasTakenOver, takeOver, refetchStatus };
}

export type Editing = ReturnType<typeof useDocument>;
