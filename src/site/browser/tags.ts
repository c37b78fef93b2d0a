import type { Tags } from '../../content/tracking';
import { reportablePath } from '../../forms/source';
import { onLeadStored } from '../visit/lead-event';

// This module is loaded only after the visitor has consented to tracking.

type Command = (...parts: unknown[]) => void;

declare global {
  interface Window {
    gtagLayer?: IArguments[];
    _linkedin_data_partner_ids?: string[];
    lintrk?: Command & { q?: unknown[] };
  }
}

function addScript(src: string) {
  const onerror = () => console.error('The analytics script did not load.');
  document.head.append(Object.assign(document.createElement('script'), { src, onerror }));
}

/** gtag gets its own data layer, so that events are not duplicated in `dataLayer`. */
function loadGoogle(id: string) {
  window.gtagLayer = [];
  const gtag: Command = function () {
    // biome-ignore lint/complexity/noArguments: the tag ignores a command that is an array
    window.gtagLayer?.push(arguments);
  };
  // The visitor consented to analytics only, so advertising features and Google signals stay off.
  gtag('consent', 'default', {
    analytics_storage: 'granted',
    ad_storage: 'denied',
    ad_user_data: 'denied',
    ad_personalization: 'denied',
  });
  gtag('js', new Date());
  gtag('config', id, { page_location: location.origin + reportablePath(location), allow_google_signals: false });
  onLeadStored((lead) => gtag('event', 'generate_lead', lead));
  addScript(`https://www.googletagmanager.com/gtag/js?id=${id}&l=gtagLayer`);
}

function loadLinkedIn(partner: string, conversion?: string) {
  const q: unknown[] = [];
  window._linkedin_data_partner_ids = [partner];
  window.lintrk = Object.assign((...command: unknown[]) => void q.push(command), { q });
  onLeadStored(({ form_kind }) => {
    // LinkedIn is not told the kind of form, so it would count a job application as a sales conversion.
    if (conversion && form_kind !== 'application') window.lintrk?.('track', { conversion_id: Number(conversion) });
  });
  addScript('https://snap.licdn.com/li.lms-analytics/insight.min.js');
}

export function loadTags({ crm, ga4, linkedIn, linkedInConversion }: Tags) {
  if (crm) addScript(crm);
  if (ga4) loadGoogle(ga4);
  if (linkedIn) loadLinkedIn(linkedIn, linkedInConversion);
}

/** Removes Google's and LinkedIn's first-party cookies, then reloads, because a running script cannot be unloaded. */
export function stopTags({ ga4 }: Tags) {
  // Otherwise Google Analytics sends a last event, and sets its cookie again, as the page unloads.
  if (ga4) Object.assign(window, { [`ga-disable-${ga4}`]: true });
  const labels = location.hostname.split('.');
  const domains = ['', ...labels.map((_, index) => `; domain=${labels.slice(index).join('.')}`)];
  const names = document.cookie.match(/\b(_ga|li_|ln_or)\w*(?==)/g) ?? [];
  for (const expired of names.flatMap((name) => domains.map((domain) => `${name}=; max-age=0; path=/${domain}`))) {
    // biome-ignore lint/suspicious/noDocumentCookie: older browsers have no other way
    document.cookie = expired;
  }
  location.reload();
}
