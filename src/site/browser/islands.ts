import { islands } from '../islands';
import { detailsKey, readDraft, readStored } from '../visit/storage';
import { on, queryAll } from './on';

type FindReplacement = (old: HTMLElement) => HTMLElement | undefined;

/** How long a clicked submit button waits for React before the form is posted without it. */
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

export function startIslands() {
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
  // React fills a form in from what is stored.
  if (readStored(detailsKey) || queryAll('[data-draft]').some(({ dataset }) => readDraft(`${dataset.draft}`)))
    loadNow.push('[data-island=form]');
  for (const root of queryAll(unloaded)) if (root.matches(loadNow.join())) loadIsland(root);
}
