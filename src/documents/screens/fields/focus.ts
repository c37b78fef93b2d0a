import { createContext, use, useState } from 'react';
import type { FieldPath } from '../../../content/fault';
import { type FieldHost, fieldId } from './field-props';

export const FocusContext = createContext<(path: FieldPath) => void>(() => {});

/** Returns a function that expands a field's ancestors and focuses the field after the next render. */
export const useFocusField = () => use(FocusContext);

/** Focuses a field, or its nearest ancestor if the field is not rendered. */
export function focusField(root: HTMLElement, path: FieldPath) {
  const found = path.length ? root.querySelector(`[data-field="${CSS.escape(fieldId(path))}"]`) : root;
  if (!found) return focusField(root, path.slice(0, -1));
  // Rich text goes to one of its paragraphs by itself.
  if (found.querySelector(':scope > .rich-text')?.contains(document.activeElement)) return;
  const control = ['[aria-invalid=true]', 'textarea, input, select:not(.rich-text *), [role=textbox]', 'button']
    .map((selector) => found.querySelector<HTMLElement>(selector))
    .find(Boolean);
  control?.focus({ preventScroll: true });
  if (control instanceof HTMLTextAreaElement) control.setSelectionRange(control.textLength, control.textLength);
  if (control?.isContentEditable) getSelection()?.collapse(control, control.childNodes.length);
  // A field near the edge of the window is centred, so that the fields after it are visible too.
  const { top = 0 } = control?.getBoundingClientRect() ?? {};
  if (top < innerHeight * 0.25 || top > innerHeight * 0.7) control?.scrollIntoView({ block: 'center' });
}

/** Holds the field to focus. Both the parent's prop and the returned setter can set it, and the latest one wins. */
export function useGoTo(requested: FieldHost['goTo']) {
  const [target, setTarget] = useState(requested);
  const [lastRequested, setLastRequested] = useState(requested);
  if (requested !== lastRequested) {
    setLastRequested(requested);
    setTarget(requested);
  }
  return [target, setTarget] as const;
}
