import { islands } from '../islands';
import { draftsKey, readStored } from '../visit/storage';
import { on, queryAll } from './on';

type FindReplacement = (old: HTMLElement) => HTMLElement | undefined;

/** How long a clicked submit button waits for React before the form is posted as plain HTML. */
const hydrationTimeoutMs = 4000;
const unloaded = '[data-island]:not([data-awake])';
const loads = new WeakMap<HTMLElement, Promise<FindReplacement | undefined>>();

/** Loads and hydrates an island, at most once. If that fails, the island stays as server-rendered HTML. */
export function loadIsland(root: HTMLElement) {
  const load =
    loads.get(root) ??
    Promise.all([import('../islands/take-over'), islands[root.dataset.island as string]?.()])
      .then(([{ takeOver }, Component]) => Component && takeOver(root, Component))
      .catch(() => undefined)
      .then((findReplacement) => {
        root.dataset.awake = findReplacement ? 'react' : 'plain';
        return findReplacement;
      });
  loads.set(root, load);
  return load;
}

/**
 * Until React hydrates a form, marks its submit button as disabled while consent is unticked. The server cannot render
 * that state, because without JavaScript nothing would clear it.
 */
function updateSubmitButtons() {
  for (const form of queryAll('[data-island=form]:not([data-awake=react])'))
    for (const button of queryAll('[type=submit]', form))
      button.ariaDisabled = form.querySelector('[name=consent]:not(:checked)') && 'true';
}

export function startIslands() {
  updateSubmitButtons();
  for (const type of ['focusin', 'input'] as const) on(type, '[data-island]', updateSubmitButtons);
  for (const type of ['pointerover', 'focusin', 'input'] as const) on(type, unloaded, loadIsland);

  let pendingButton: HTMLElement | undefined;
  let replaying = false;
  on('click', `${unloaded} button`, async (button, event) => {
    if (replaying) return;
    event.preventDefault();
    if (pendingButton === button) return;
    pendingButton = button;
    const load = loadIsland(button.closest(unloaded) as HTMLElement);
    const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, hydrationTimeoutMs));
    // Only a submit button works without React, so other buttons wait with no timeout.
    const findReplacement = await (button.matches('form [type=submit]') ? Promise.race([load, timeout]) : load);
    pendingButton = undefined;
    replaying = true;
    (findReplacement?.(button) ?? button).click();
    replaying = false;
  });

  const loadNow = ['[data-eager=true]', ':focus-within'];
  if (location.search) loadNow.push('[data-eager]');
  if (readStored(draftsKey)) loadNow.push('[data-island=form]');
  for (const root of queryAll(unloaded)) if (root.matches(loadNow.join())) loadIsland(root);
}
