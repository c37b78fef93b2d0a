import { replaceEqualDeep } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Data } from '../../../content/data';
import type { BodyProps } from '../body';
import { Tool } from './tool';

const typingPauseMs = 1000;
const maxSteps = 200;
/** Controls that report one change as many: each letter, or each shade that the colour picker passes. */
const continuous = 'textarea, [contenteditable], input:not([type]), input[type=color]';

/** Each is undefined when unavailable. */
export interface History {
  undo?(): void;
  redo?(): void;
}

const isEqual = (a: Data, b: Data) => replaceEqualDeep(a, b) === a;

/** Keeps a document's undo history, and binds the keys to it. Continuous typing counts as one step. */
export function useUndo({ data, onChange, readOnly }: BodyProps) {
  const [{ past, present, future }, setSteps] = useState({ past: [] as Data[], present: data, future: [] as Data[] });
  const last = useRef({ at: 0, control: null as Element | null });
  // Other content from outside ends the history: a step back would also take back what a colleague wrote.
  if (data !== present)
    setSteps({ past: [], future: [], ...(isEqual(present, data) && { past, future }), present: data });

  function go(steps: { past: Data[]; present: Data; future: Data[] }) {
    last.current = { at: 0, control: null };
    setSteps(steps);
    onChange(steps.present);
  }

  function change(changed: Data) {
    if (readOnly || isEqual(data, changed)) return;
    const control = document.activeElement;
    const isTyping = past.length > 0 && control === last.current.control && control?.matches(continuous);
    const goesOn = isTyping && Date.now() - last.current.at < typingPauseMs;
    go({ past: goesOn ? past : [...past.slice(-maxSteps), data], present: changed, future: [] });
    last.current = { at: Date.now(), control };
  }

  const [before, after] = readOnly ? [] : [past.at(-1), future[0]];
  const history: History = {
    undo: before && (() => go({ past: past.slice(0, -1), present: before, future: [data, ...future] })),
    redo: after && (() => go({ past: [...past, data], present: after, future: future.slice(1) })),
  };
  useUndoKeys(document, history);
  return { change, history };
}

/** Setting a control's text puts the caret at its end. This puts it where the text has changed instead. */
function keepingCaret(control: EventTarget | null, step: () => void) {
  const isText = control instanceof HTMLTextAreaElement || control instanceof HTMLInputElement;
  if (!isText || control.selectionEnd === null) return step();
  const { value: old, selectionEnd } = control;
  flushSync(step);
  const { value } = control;
  if (value === old) return;
  let tail = 0;
  while (tail < old.length - selectionEnd && old.at(-1 - tail) === value.at(-1 - tail)) tail++;
  control.setSelectionRange(value.length - tail, value.length - tail);
}

/** Binds Ctrl+Z to undo, and Ctrl+Y and Ctrl+Shift+Z to redo. An iframe needs its own listener. */
export function useUndoKeys(target: Document, { undo, redo }: History) {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    // Behind a dialog the user would not see the change, and a search box is no part of the document.
    if (document.querySelector('dialog[open], input[type=search]:focus')) return;
    // On a non-Latin keyboard layout, the physical key is used instead of the character.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
    if (letter !== 'Z' && letter !== 'Y') return;
    event.preventDefault();
    const step = letter === 'Y' || event.shiftKey ? redo : undo;
    if (step) keepingCaret(event.target, step);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    // It goes first, so that rich text does not also take a step of its own.
    target.addEventListener('keydown', listener, true);
    return () => target.removeEventListener('keydown', listener, true);
  }, [target]);
}

export function UndoTools({ undo, redo, className = '' }: History & { className?: string }) {
  return (
    <div className={`flex ${className}`}>
      <Tool icon="undo" label="Undo" disabled={!undo} onClick={undo} />
      <Tool icon="redo" label="Redo" disabled={!redo} onClick={redo} />
    </div>
  );
}
