import { all, on } from './on';

const tabsBeside = (tab: HTMLElement) => all('[role=tab]', tab.parentElement as HTMLElement);

function select(chosen: HTMLElement) {
  for (const tab of tabsBeside(chosen)) {
    tab.setAttribute('aria-selected', `${tab === chosen}`);
    tab.tabIndex = tab === chosen ? 0 : -1;
    document.getElementById(tab.getAttribute('aria-controls') ?? '')?.classList.toggle('hidden', tab !== chosen);
  }
  chosen.focus();
}

export function startTabs() {
  on('click', '[role=tab]', select);
  on('keydown', '[role=tab]', (tab, event) => {
    const tabs = tabsBeside(tab);
    const at = tabs.indexOf(tab);
    const wanted = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    select(tabs.at(wanted % tabs.length) ?? tab);
  });
  // Select a tab that the visitor clicked before this script loaded.
  all('[role=tab]:focus').forEach(select);
}
