import type { ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import { EnteredContext } from './entered';

/** Selects and text areas are typed as inputs too, since they share the properties that are used here. */
type Control = HTMLInputElement;

const isBox = ({ type }: Control) => type === 'checkbox' || type === 'radio';

function isChanged(control: Control | HTMLSelectElement) {
  if (control instanceof HTMLSelectElement)
    return (
      control.selectedIndex !==
      Math.max(
        0,
        [...control.options].findIndex((option) => option.defaultSelected),
      )
    );
  return isBox(control) ? control.checked !== control.defaultChecked : control.value !== control.defaultValue;
}

/**
 * Hydrates an island synchronously, so that no keystroke is lost between reading the controls and React taking over.
 * Returns a function that maps an element from before hydration to its replacement, if React rebuilt it.
 */
export function takeOver(root: HTMLElement, Component: ComponentType<never>) {
  const parts = () => [...root.querySelectorAll<Control>('input, select, textarea, button, a')];
  const before = parts();
  const focused = document.activeElement as Control;
  const { selectionStart, selectionEnd } = focused;
  const changed = before.filter((part) => part.matches('[name]:not(button)') && isChanged(part));
  const entered = changed.filter((control) => control.type !== 'radio' || control.checked);
  const values = entered.map((control) => [control.name, isBox(control) && !control.checked ? '' : control.value]);

  const Island = Component as ComponentType;
  flushSync(() =>
    hydrateRoot(
      root,
      <EnteredContext value={Object.fromEntries(values)}>
        <Island {...JSON.parse(root.dataset.props ?? '')} />
      </EnteredContext>,
      // If a translator or extension changed the markup, React rebuilds it. Values and focus are restored below.
      { identifierPrefix: root.dataset.prefix, onRecoverableError() {} },
    ),
  );

  const after = parts();
  const alike = (all: Control[], { tagName, name }: Control) =>
    all.filter((part) => part.tagName === tagName && part.name === name);
  const successor = (old: HTMLElement) =>
    root.contains(old) ? old : alike(after, old as Control)[alike(before, old as Control).indexOf(old as Control)];

  for (const old of changed) {
    const control = successor(old) as Control | undefined;
    if (!control || control === old) continue;
    if (isBox(old)) control.checked = old.checked;
    else if (old.files) control.files = old.files;
    else control.value = old.value;
    control.dispatchEvent(new Event('input', { bubbles: true }));
  }
  if (before.includes(focused) && !root.contains(focused)) {
    const control = successor(focused) as Control | undefined;
    control?.focus({ preventScroll: true });
    if (typeof selectionStart === 'number') control?.setSelectionRange(selectionStart, selectionEnd);
  }
  return successor;
}
