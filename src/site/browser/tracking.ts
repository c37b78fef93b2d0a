import { recall, remember } from '../visit/memory';
import { all, on } from './on';

const key = 'crm-tracking';

/** Asks for consent before loading any tracking tag, and leaves a button under the footer to change the answer. */
export function startTracking(bar: HTMLElement) {
  const answer = () => recall(key, 'localStorage');
  // Consent is stored as the Allow button's value, which lists the trackers, so adding one asks the visitor again.
  const allowed = () => answer() === bar.querySelector('button')?.value;
  let running = false;

  function ask(asking: boolean) {
    for (const part of all(':scope > *', bar)) part.hidden = 'asking' in part.dataset !== asking;
  }

  function follow() {
    ask(!allowed() && answer() !== 'Decline');
    if (running === allowed()) return;
    running = !running;
    const step = running ? 'loadTags' : 'stopTags';
    import('./tags').then((tags) => tags[step](JSON.parse(bar.dataset.tracking as string)));
  }

  on('click', '[data-tracking] button', ({ value }: HTMLButtonElement) => {
    if (!value) return ask(true);
    remember(key, value, 'localStorage');
    follow();
  });
  // The answer may have changed in another tab, or on a later page before Back.
  addEventListener('storage', (event) => event.key === key && follow());
  addEventListener('pageshow', ({ persisted }) => persisted && follow());
  bar.hidden = false;
  follow();
}
