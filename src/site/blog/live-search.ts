import { isPlainClick, queryAll } from '../browser/on';

/** A pause in typing that is worth a request. */
const typingPauseMs = 150;
const [slowMs, timeoutMs] = [600, 15_000];

const started = new WeakSet<HTMLElement>();

/** Shows the server's results as the visitor types. Without it, the search form still works as a form. */
export function startLiveSearch(root: HTMLElement) {
  if (started.has(root)) return;
  started.add(root);
  const form = root.querySelector('form') as HTMLFormElement;
  const input = form.elements.namedItem('q') as HTMLInputElement;
  const failure = root.querySelector('[data-failure]') as HTMLElement;
  const parts = queryAll('[data-swap]', root);
  const [status, results] = parts.slice(-2) as [HTMLElement, HTMLElement];
  let pending = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** The address keeps the search, so that Back and a reload show the same results. */
  function writeAddress(asked: [string, string][]) {
    const url = new URL(location.href);
    url.pathname = new URL(form.action).pathname;
    for (const name of ['q', 'tag', 'page', 'view']) url.searchParams.delete(name);
    for (const [name, value] of asked) url.searchParams.set(name, value);
    try {
      history.replaceState(history.state, '', url);
    } catch {
      // Safari rate-limits history changes. The next change writes the whole search again.
    }
  }

  async function search() {
    clearTimeout(timer);
    pending.abort();
    pending = new AbortController();
    const mine = pending;
    const asked = [...new FormData(form)].filter(([, value]) => value) as [string, string][];
    writeAddress(asked);
    const slow = setTimeout(() => {
      results.ariaBusy = 'true';
      status.textContent = `${status.dataset.searching}`;
    }, slowMs);
    const late = setTimeout(() => mine.abort(), timeoutMs);
    const address = `${new URL(form.action).pathname}?${new URLSearchParams([...asked, ['part', 'results']])}`;
    const html = await fetch(address, { signal: mine.signal })
      .then((reply) => (reply.ok ? reply.text() : ''))
      .catch(() => '');
    for (const each of [slow, late]) clearTimeout(each);
    if (mine !== pending) return;

    const fresh = queryAll('[data-swap]', new DOMParser().parseFromString(html, 'text/html'));
    results.ariaBusy = null;
    failure.hidden = fresh.length > 0;
    if (fresh.length === 0) status.textContent = `${status.dataset.failed}`;
    for (const [at, part] of fresh.entries()) parts[at]?.replaceChildren(...part.childNodes);
  }

  input.addEventListener('input', () => {
    clearTimeout(timer);
    timer = setTimeout(search, typingPauseMs);
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    search();
  });
  root.addEventListener('click', (event) => {
    const target = event.target as Element;
    if (!isPlainClick(event) || !target.closest('[data-clear], [data-failure] button')) return;
    event.preventDefault();
    if (target.closest('[data-clear]')) {
      input.value = '';
      form.querySelector('[name=tag]')?.remove();
    }
    input.focus();
    search();
  });
  if (input.value !== input.defaultValue) search();
}
