import { createContext, use, useState } from 'react';
import type { FieldPath } from '../../../content/fault';
import { type FieldHost, fieldId } from './field-props';

export const FocusContext = createContext<(path: FieldPath) => void>(() => {});

/** Opens the way to a field and focuses it, once the change that is being made has been drawn. */
export const useFocusField = () => use(FocusContext);

/** Focuses a field or, where it has no control, the nearest thing that holds it. */
export function focusField(root: HTMLElement, path: FieldPath) {
  const found = path.length ? root.querySelector(`[data-field="${CSS.escape(fieldId(path))}"]`) : root;
  if (!found) return focusField(root, path.slice(0, -1));
  const control = ['[aria-invalid=true]', 'textarea, input, select', 'button']
    .map((selector) => found.querySelector<HTMLElement>(selector))
    .find(Boolean);
  control?.focus({ preventScroll: true });
  if (control instanceof HTMLTextAreaElement) control.setSelectionRange(control.textLength, control.textLength);
  // What follows a field is often wanted next, so one near an edge comes to the middle.
  const { top = 0 } = control?.getBoundingClientRect() ?? {};
  if (top < innerHeight * 0.25 || top > innerHeight * 0.7) control?.scrollIntoView({ block: 'center' });
}

/** The field to show. The screen above may ask for one, and so may its owner: the later request counts. */
export function useGoTo(asked: FieldHost['goTo']) {
  const [target, setTarget] = useState(asked);
  const [lastAsked, setLastAsked] = useState(asked);
  if (asked !== lastAsked) {
    setLastAsked(asked);
    setTarget(asked);
  }
  return [target, setTarget] as const;
}
