import { campaignIn, reportablePath, type Source, sourceInQuery } from '../../forms/source';
import { blogPath } from '../blog/addresses';
import { recall, remember } from '../visit/memory';
import { all, on } from './on';

declare global {
  interface Window {
    dataLayer?: object[];
  }
}

const key = 'visit-source';
const parse = (query?: string): Source => Object.fromEntries(new URLSearchParams(query));

/** How this visit began. */
const visitSource = () => parse(recall(key));

/** Keeps the first page of a visit. Arriving from another campaign later begins a new one. */
function findSource(): Source {
  const from = document.referrer ? new URL(document.referrer) : undefined;
  const own = from?.origin === location.origin;
  // A new tab starts with no session, so it asks the tab that opened it.
  const known = parse(recall(key) || (own ? recall(key, 'localStorage') : ''));
  // Our previous page may have been left before its script stored the campaign, so the referrer is read too.
  const campaign = campaignIn(location) ?? (own ? campaignIn(from) : undefined);
  const { landingPage = reportablePath(own ? from : location), ...parameters } = campaign ?? {};
  const isNew = Object.entries(parameters).some(([name, value]) => known[name as keyof Source] !== value);
  if (known.landingPage && !isNew) return known;
  return { ...parameters, landingPage, referrer: from && !own ? from.origin + reportablePath(from) : '' };
}

/** Adds the visit's source to a lead. It handles `formdata`, which fires for a plain post and for `new FormData`. */
export function addSource({ target, formData }: FormDataEvent) {
  const form = target as HTMLFormElement;
  if (!form.matches('[action^="/api/leads"]')) return;
  const { topic } = sourceInQuery(location.search);
  const button = parse(form.closest('dialog')?.dataset.source);
  for (const [name, value] of Object.entries({ ...visitSource(), topic, ...button, page: location.pathname }))
    if (value) formData.set(name, value);
}

function reportPageView() {
  const path = reportablePath(location);
  try {
    window.dataLayer ??= [];
    window.dataLayer.push({ event: 'page_view', page_path: path });
    const { utm_campaign: campaign, utm_source: source, referrer } = visitSource();
    navigator.sendBeacon('/api/views', JSON.stringify({ path, campaign, source, referrer }));
  } catch {
    // Content blockers replace or remove both. A view that goes uncounted must not break the page.
  }
}

function shareWithNewTab(link: HTMLAnchorElement) {
  remember(key, recall(key) ?? '', 'localStorage');
  // The page that stands in for a dialog has no script to read that.
  if (link.dataset.dialog) link.search = String(new URLSearchParams({ ...parse(link.search), ...visitSource() }));
}

export function startVisit() {
  const kept = remember(key, String(new URLSearchParams(findSource())));
  // Once the campaign is stored, the Referer omits it, so the server need not write it into the next page.
  // The blog index's is left whole, because Back to Blog takes the search from it.
  if (kept && campaignIn(location) && location.pathname !== blogPath)
    document.head.append(Object.assign(document.createElement('meta'), { name: 'referrer', content: 'strict-origin' }));

  // Whatever opens a link in a new tab begins with one of these.
  for (const type of ['pointerdown', 'keydown', 'click'] as const) on(type, 'a', shareWithNewTab);
  addEventListener('pagehide', () => remember(key, '', 'localStorage'));

  document.addEventListener('formdata', addSource as EventListener);

  reportPageView();
  addEventListener('pageshow', ({ persisted }) => persisted && reportPageView());
  if (all('[data-not-found]').length) console.error('404: there is no page at', location.pathname);
}
