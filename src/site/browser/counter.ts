import { on } from './on';

/** Tells our own counter, which keeps only daily totals. */
export function count(what: 'views' | 'opens', body: object) {
  try {
    navigator.sendBeacon(`/api/${what}`, JSON.stringify(body));
  } catch {
    // Content blockers may replace or remove `sendBeacon`. That must not break the page.
  }
}

/** A form is opened when its dialog appears, which takes the focus, or when the visitor enters one of its fields. */
export function countFormOpens() {
  const counted = new Set<string>();
  function countOnce(within: HTMLElement) {
    const form = within.querySelector<HTMLInputElement>('[name=form]')?.value;
    if (!form || counted.has(form)) return;
    counted.add(form);
    count('opens', { form });
  }
  // Typing counts too, because the field may have been entered before this script loaded.
  for (const type of ['focusin', 'input'] as const) on(type, 'form, dialog', countOnce);
}
