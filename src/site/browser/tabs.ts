import { on, queryAll } from './on';

const siblingTabs = (tab: HTMLElement) => queryAll('[role=tab]', tab.parentElement as HTMLElement);

function select(chosen: HTMLElement) {
  for (const tab of siblingTabs(chosen)) {
    tab.setAttribute('aria-selected', `${tab === chosen}`);
    tab.tabIndex = tab === chosen ? 0 : -1;
    document.getElementById(tab.getAttribute('aria-controls') ?? '')?.classList.toggle('hidden', tab !== chosen);
  }
  chosen.focus();
}

export function startTabs() {
  on('click', '[role=tab]', select);
  on('keydown', '[role=tab]', (tab, event) => {
    const tabs = siblingTabs(tab);
    const index = tabs.indexOf(tab);
    const nextIndex = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[event.key];
    if (nextIndex === undefined) return;
    event.preventDefault();
    select(tabs.at(nextIndex % tabs.length) ?? tab);
  });
  // Select a tab that the visitor clicked before this script loaded.
  queryAll('[role=tab]:focus').forEach(select);
}
