import { useRef, useState } from 'react';
import { announce } from '../../desk/ui/announce';
import { api, refetchChanged } from '../../desk/ui/api';
import type { Run } from './states';

/** Long enough that a sentence is checked once, and not for each letter. */
const debounceMs = 500;

/** The options of an import that has not begun. Each change is stored, which has the files checked again. */
export function useOptions({ id, options }: Run) {
  const [unsent, setUnsent] = useState<Run['options']>();
  const timer = useRef(0);
  const queue = useRef(Promise.resolve());

  async function send(values: Run['options']) {
    await api.imports.check.call({ id, options: values }).catch((error) => announce(error.message, 'failure'));
    await refetchChanged();
    setUnsent((newest) => (newest === values ? undefined : newest));
  }
  function change(values: Run['options']) {
    setUnsent(values);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      queue.current = queue.current.then(() => send(values));
    }, debounceMs);
  }
  return { values: unsent ?? options, change, isUnsent: unsent !== undefined };
}
