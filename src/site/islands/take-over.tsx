import type { ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import { PreHydrationValuesContext } from './pre-hydration-values';

/** Selects and text areas are typed as inputs too, since they share the properties that are used here. */
type Control = HTMLInputElement;

const isCheckable = ({ type }: Control) => type === 'checkbox' || type === 'radio';

function isChanged(control: Control | HTMLSelectElement) {
  if (control instanceof HTMLSelectElement)
    return (
      control.selectedIndex !==
      Math.max(
        0,
        [...control.options].findIndex((option) => option.defaultSelected),
      )
    );
  return isCheckable(control) ? control.checked !== control.defaultChecked : control.value !== control.defaultValue;
}

/**
 * Hydrates an island synchronously, so that no keystroke is lost between reading the controls and React taking over.
 * Returns a function that maps an element from before hydration to its replacement, if React rebuilt it.
 */
export function takeOver(root: HTMLElement, Component: ComponentType<never>) {
  // A form that failed to send before React arrived shows a notice that the server did not render.
  root.querySelector('form [role=alert]')?.replaceChildren();
  const findControls = () => [...root.querySelectorAll<Control>('input, select, textarea, button, a')];
  const before = findControls();
  const focused = document.activeElement as Control;
  const { selectionStart, selectionEnd } = focused;
  const changed = before.filter((element) => element.matches('[name]:not(button)') && isChanged(element));
  const entered = changed.filter((control) => control.type !== 'radio' || control.checked);
  const values = entered.map((control) => [
    control.name,
    isCheckable(control) && !control.checked ? '' : control.value,
  ]);

  const Island = Component as ComponentType;
  flushSync(() =>
    hydrateRoot(
      root,
      <PreHydrationValuesContext value={Object.fromEntries(values)}>
        <Island {...JSON.parse(root.dataset.props ?? '')} />
      </PreHydrationValuesContext>,
      // If a translator or extension changed the markup, React rebuilds it. Values and focus are restored below.
      { identifierPrefix: root.dataset.prefix, onRecoverableError() {} },
    ),
  );

  const after = findControls();
  const withSameName = (all: Control[], { tagName, name }: Control) =>
    all.filter((element) => element.tagName === tagName && element.name === name);
  const findReplacement = (old: HTMLElement) =>
    root.contains(old)
      ? old
      : withSameName(after, old as Control)[withSameName(before, old as Control).indexOf(old as Control)];

  for (const old of changed) {
    const control = findReplacement(old) as Control | undefined;
    if (!control || control === old) continue;
    if (isCheckable(old)) control.checked = old.checked;
    else if (old.files) control.files = old.files;
    else control.value = old.value;
    control.dispatchEvent(new Event('input', { bubbles: true }));
  }
  if (before.includes(focused) && !root.contains(focused)) {
    const control = findReplacement(focused) as Control | undefined;
    control?.focus({ preventScroll: true });
    if (typeof selectionStart === 'number') control?.setSelectionRange(selectionStart, selectionEnd);
  }
  return findReplacement;
}
