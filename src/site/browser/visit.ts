import { campaignIn, reportablePath, reportableUrl, type Source, sourceInQuery } from '../../forms/source';
import { blogPath } from '../blog/addresses';
import { readStored, writeStored } from '../visit/storage';
import { count } from './counter';
import { isPlainClick, on, queryAll } from './on';

declare global {
  interface Window {
    dataLayer?: object[];
  }
}

const key = 'visit-source';
/** How many of our pages may be on their way in new tabs, which need the copy in local storage. */
const awaitedKey = 'awaited-tabs';
const awaitedTabs = () => Number(readStored(awaitedKey, 'localStorage') ?? 0);
const setAwaitedTabs = (count: number) => writeStored(awaitedKey, count > 0 ? `${count}` : '', 'localStorage');
const parse = (query?: string): Source => Object.fromEntries(new URLSearchParams(query));

/** The landing page, referrer and campaign that started this visit. */
const visitSource = () => parse(readStored(key));

/** Returns the source of the visit. One begins with an arrival from outside: the tab's first, or by another campaign. */
function findSource(): { source: Source; beginsVisit?: boolean } {
  const referrerUrl = document.referrer ? new URL(document.referrer) : undefined;
  const isInternal = referrerUrl?.origin === location.origin;
  // A new tab has empty sessionStorage, so it reads the copy that the opening tab left in localStorage.
  const stored = parse(readStored(key) || (isInternal ? readStored(key, 'localStorage') : ''));
  // The visitor may have left our previous page before its script stored the campaign, so check the referrer too.
  const campaign = campaignIn(location) ?? (isInternal ? campaignIn(referrerUrl) : undefined);
  const { landingPage = reportablePath(isInternal ? referrerUrl : location), ...parameters } = campaign ?? {};
  const isNew = Object.entries(parameters).some(([name, value]) => stored[name as keyof Source] !== value);
  if (stored.landingPage && !isNew) return { source: stored };
  // One of our own links may name a campaign, but the visit still began where it did.
  if (isInternal)
    return {
      source: { ...parameters, landingPage: stored.landingPage ?? landingPage, referrer: stored.referrer ?? '' },
    };
  const referrer = referrerUrl ? reportableUrl(referrerUrl) : '';
  return { source: { ...parameters, landingPage, referrer }, beginsVisit: true };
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

function reportPageView(beginsVisit?: boolean) {
  const path = reportablePath(location);
  const { utm_campaign: campaign, utm_source: source, referrer } = visitSource();
  count('views', { path, campaign, source, referrer, beginsVisit });
  try {
    window.dataLayer ??= [];
    window.dataLayer.push({ event: 'page_view', page_path: path });
  } catch {
    // Content blockers may replace `dataLayer`. That must not break the page.
  }
}

function shareWithNewTab(link: HTMLAnchorElement) {
  writeStored(key, readStored(key) ?? '', 'localStorage');
  // A form's own page, which a dialog link opens in a new tab, has no script. So pass the source in the URL.
  if (link.origin === location.origin && /^\/forms\/[^/]+$/.test(link.pathname))
    link.search = String(new URLSearchParams({ ...parse(link.search), ...visitSource() }));
}

export function startVisit() {
  // A preview's address is a secret, which must not become the landing page of a later lead.
  if (location.pathname.startsWith('/_preview/')) return;
  const { source, beginsVisit } = findSource();
  if (!readStored(key)) setAwaitedTabs(beginsVisit ? 0 : awaitedTabs() - 1);
  const isStored = writeStored(key, String(new URLSearchParams(source)));
  // The server copies a campaign from the Referer header into the next page. That is unnecessary once the campaign is
  // stored, so send only the origin. The blog index is exempt: Back to Blog reads the search from the referrer.
  if (isStored && campaignIn(location) && location.pathname !== blogPath)
    document.head.append(Object.assign(document.createElement('meta'), { name: 'referrer', content: 'strict-origin' }));

  // Every way of opening a link in a new tab starts with one of these events.
  for (const type of ['pointerdown', 'keydown', 'click'] as const) on(type, 'a', shareWithNewTab);
  // A long press on an iPhone shows only as a cancelled pointer.
  for (const type of ['click', 'auxclick', 'contextmenu', 'pointercancel'] as const)
    on(type, 'a[href^="/"]', (link: HTMLAnchorElement, event) => {
      if (type !== 'click' || link.target || !isPlainClick(event)) setAwaitedTabs(awaitedTabs() + 1);
    });
  addEventListener('pagehide', () => awaitedTabs() || writeStored(key, '', 'localStorage'));

  document.addEventListener('formdata', addSource as EventListener);

  reportPageView(beginsVisit);
  addEventListener('pageshow', ({ persisted }) => persisted && reportPageView());
  if (queryAll('[data-not-found]').length) console.error('404: there is no page at', location.pathname);
}
