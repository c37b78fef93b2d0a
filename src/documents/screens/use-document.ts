import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { announce } from '../../desk/ui/announce';
import { api, type Inputs, queryClient, urlOf } from '../../desk/ui/api';
import type { OpenDocument } from '../workspace';
import { createAutosave } from './autosave';
import { readDocument, useBackupOwner } from './site';

const pollMs = 5000;

/**
 * Returns an open document's autosaved draft and its status on the server. `file` may be its name from before a rename.
 */
export function useDocument(file: string, opened: OpenDocument) {
  const owner = useBackupOwner();
  const [autosave] = useState(() => createAutosave(owner, file, { text: opened.text, version: opened.version }));
  const draft = useSyncExternalStore(autosave.subscribe, autosave.current);
  const { tab } = autosave;

  /** Polls the document's status, and loads a newer version from the server unless there are local edits. */
  async function watch() {
    const { saved } = autosave.current();
    const isIdle = () => autosave.isSaved() && autosave.current().saved === saved;
    const status = await api.drafts.watch.call({ file, tab });
    if (status.version !== saved.version && isIdle()) {
      const { text, version } = await readDocument(file);
      if (version !== saved.version && isIdle()) autosave.show({ text, version });
    }
    return status;
  }
  const { data: status = { ...opened, others: [] }, refetch } = useQuery({
    queryKey: api.drafts.watch.key({ input: { tab } }),
    queryFn: watch,
    refetchInterval: pollMs,
    gcTime: 0,
  });
  useEffect(() => {
    if (draft.saved.version !== status.version) refetch({ cancelRefetch: false });
  }, [draft.saved.version, status.version, refetch]);

  useEffect(() => {
    if (autosave.start()) announce('Your unsaved changes are back.');
    const unmounted = new AbortController();
    const { signal } = unmounted;
    const leave = () =>
      navigator.sendBeacon(
        urlOf(api.drafts.leave),
        new Blob([JSON.stringify({ tab } satisfies Inputs['drafts']['leave'])], json),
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
      leave();
      autosave.stop().then(() => queryClient.invalidateQueries({ queryKey: api.drafts.site.key() }));
    };
  }, [autosave, tab]);

  return { autosave, draft, status, refetchStatus: async () => (await refetch()).data };
}

const json = { type: 'application/json' };

export type Editing = ReturnType<typeof useDocument>;
