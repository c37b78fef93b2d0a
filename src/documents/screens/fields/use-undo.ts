import { useRef, useState } from 'react';

const typingPauseMs = 1000;

/** Keeps an undo history. `undo` and `redo` are undefined when unavailable. Continuous typing counts as one step. */
export function useUndo<Value>(value: Value, setValue: (value: Value) => void) {
  const [{ past, future }, setSteps] = useState({ past: [] as Value[], future: [] as Value[] });
  const last = useRef({ at: 0, control: null as Element | null });

  function go(to: Value, steps: { past: Value[]; future: Value[] }) {
    last.current = { at: 0, control: null };
    setSteps(steps);
    setValue(to);
  }

  function change(changed: Value) {
    const control = document.activeElement;
    const isTyping = control?.matches('textarea, input:not([type])') && control === last.current.control;
    const goesOn = isTyping && Date.now() - last.current.at < typingPauseMs;
    go(changed, { past: goesOn ? past : [...past, value], future: [] });
    last.current = { at: Date.now(), control };
  }

  const [before, after] = [past.at(-1), future[0]];
  return {
    change,
    undo: before ? () => go(before, { past: past.slice(0, -1), future: [value, ...future] }) : undefined,
    redo: after ? () => go(after, { past: [...past, value], future: future.slice(1) }) : undefined,
  };
}
