import { languageKey, readStored, writeStored } from '../visit/storage';
import { queryAll } from './on';

// Loaded on an English page, and only for a reader who has been on a page in another language.

const storedLanguage = () => readStored(languageKey, 'localStorage');

function leadBackTo(lang: string) {
  // An island draws its links again as it changes, so they stay as they are.
  for (const link of queryAll<HTMLAnchorElement>(`a[data-in~="${lang}"]:not([data-island] a)`)) {
    link.hreflang = lang;
    if (link.pathname.startsWith('/forms/')) {
      link.search += `${link.search && '&'}language=${lang}`;
      // This page holds only the English dialog, so the button opens the form's own page.
      link.removeAttribute('data-dialog');
      link.ariaHasPopup = null;
    } else link.pathname = `/${lang}${link.pathname.replace(/\/$/, '')}`;
  }
  // Back can restore this page after the reader has chosen English.
  addEventListener('pageshow', ({ persisted }) => persisted && storedLanguage() !== lang && location.reload());
}

const lang = storedLanguage() ?? '';
const isFromOutside = !document.referrer.startsWith(`${location.origin}/`);
const hasVersion = queryAll<HTMLLinkElement>('link[hreflang]').some(({ hreflang }) => hreflang === lang);

// To open an English address, or the English version of a translated page, is to choose English.
if (isFromOutside || hasVersion) writeStored(languageKey, '', 'localStorage');
else leadBackTo(lang);
