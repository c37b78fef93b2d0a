import { startArticle } from '../blog/behaviour';
import { languageKey, readStored, writeStored } from '../visit/storage';
import { countFormOpens } from './counter';
import { startDialogs } from './dialogs';
import { startIslands } from './islands';
import { startLinks } from './links';
import { startMotion } from './motion';
import { isPlainClick, on, queryAll } from './on';
import { startPlainForms } from './plain-forms';
import { startTabs } from './tabs';
import { startTracking } from './tracking';
import { startVisit } from './visit';

// The entry point that every page loads. A test limits it, with all its static imports, to 5 KB.

startVisit();
countFormOpens();
startPlainForms();
startIslands();
startDialogs();
startLinks();
startTabs();
startArticle();
startMotion();
queryAll('[data-tracking]').forEach(startTracking);
on('click', '[data-print]', () => print());
on('click', '[data-play]', (poster, event) => {
  if (!isPlainClick(event)) return;
  event.preventDefault();
  const player = (poster.nextSibling as HTMLTemplateElement).content.firstChild as HTMLElement;
  poster.replaceWith(player);
  player.focus();
});

// A page in another language notes it, again when Back restores the page. An English page then leads back to it.
const lang = document.documentElement.lang.slice(0, -3);
const noteLanguage = () => writeStored(languageKey, lang, 'localStorage');
if (lang !== 'en') {
  noteLanguage();
  addEventListener('pageshow', noteLanguage);
} else if (readStored(languageKey, 'localStorage')) import('./language');
