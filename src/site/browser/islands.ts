import { islands } from '../islands';
import { recall, typedKey } from '../visit/memory';
import { all, on } from './on';

type Successor = (old: HTMLElement) => HTMLElement | undefined;

/** How long a clicked submit button waits for React before the form is posted as plain HTML. */
const patienceMs = 4000;
const asleep = '[data-island]:not([data-awake])';
const loads = new WeakMap<HTMLElement, Promise<Successor | undefined>>();

/** Loads and hydrates an island, at most once. If that fails, the island stays as server-rendered HTML. */
export function wake(root: HTMLElement) {
  const load =
    loads.get(root) ??
    Promise.all([import('../islands/take-over'), islands[root.dataset.island as string]?.()])
      .then(([{ takeOver }, Component]) => Component && takeOver(root, Component))
      .catch(() => undefined)
      .then((successor) => {
        root.dataset.awake = successor ? 'react' : 'plain';
        return successor;
      });
  loads.set(root, load);
  return load;
}

/**
 * Until React hydrates a form, marks its submit button as disabled while consent is unticked. The server cannot render
 * that state, because without JavaScript nothing would clear it.
 */
function markUnready() {
  for (const form of all('[data-island=form]:not([data-awake=react])'))
    for (const button of all('[type=submit]', form))
      button.ariaDisabled = form.querySelector('[name=consent]:not(:checked)') && 'true';
}

export function startIslands() {
  markUnready();
  for (const type of ['focusin', 'input'] as const) on(type, '[data-island]', markUnready);
  for (const type of ['pointerover', 'focusin', 'input'] as const) on(type, asleep, wake);

  let held: HTMLElement | undefined;
  let replaying = false;
  on('click', `${asleep} button`, async (button, event) => {
    if (replaying) return;
    event.preventDefault();
    if (held === button) return;
    held = button;
    const load = wake(button.closest(asleep) as HTMLElement);
    const impatient = new Promise<undefined>((resolve) => setTimeout(resolve, patienceMs));
    // Only a submit button works without React, so other buttons wait with no timeout.
    const successor = await (button.matches('form [type=submit]') ? Promise.race([load, impatient]) : load);
    held = undefined;
    replaying = true;
    (successor?.(button) ?? button).click();
    replaying = false;
  });

  const wanted = ['[data-eager=true]', ':focus-within'];
  if (location.search) wanted.push('[data-eager]');
  if (recall(typedKey)) wanted.push('[data-island=form]');
  for (const root of all(asleep)) if (root.matches(wanted.join())) wake(root);
}
