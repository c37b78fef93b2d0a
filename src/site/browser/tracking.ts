import { readStored, writeStored } from '../visit/storage';
import { on, queryAll } from './on';

const key = 'crm-tracking';

/** Asks for consent before loading any tracking tag, and leaves a button under the footer to change the answer. */
export function startTracking(bar: HTMLElement) {
  const storedChoice = () => readStored(key, 'localStorage');
  // Consent is stored as the Allow button's value, which lists the trackers, so adding one asks the visitor again.
  const allowed = () => storedChoice() === bar.querySelector('button')?.value;
  let running = false;

  function showPrompt(asking: boolean) {
    for (const part of queryAll(':scope > *', bar)) part.hidden = 'asking' in part.dataset !== asking;
  }

  function applyChoice() {
    showPrompt(!allowed() && storedChoice() !== 'Decline');
    if (running === allowed()) return;
    running = !running;
    const step = running ? 'loadTags' : 'stopTags';
    import('./tags').then((tags) => tags[step](JSON.parse(bar.dataset.tracking as string)));
  }

  on('click', '[data-tracking] button', ({ value }: HTMLButtonElement) => {
    if (!value) return showPrompt(true);
    writeStored(key, value, 'localStorage');
    applyChoice();
  });
  // The answer may have changed in another tab, or on a later page before Back.
  addEventListener('storage', (event) => event.key === key && applyChoice());
  addEventListener('pageshow', ({ persisted }) => persisted && applyChoice());
  bar.hidden = false;
  applyChoice();
}
