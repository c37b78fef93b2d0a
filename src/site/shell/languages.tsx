import { defaultLanguage, languageName, versionsOf } from '../../content/languages/languages';
import { useSite } from '../context';

/** The path of the home page in the current language. */
export function useHome(): string {
  const site = useSite();
  return versionsOf(site, '/')[site.lang] ?? '/';
}

/**
 * Links to this page in its other languages. With `orHome`, a language that lacks the page links to its home page. The
 * languages are named in English, so that no other font is downloaded.
 */
export function LanguageLinks({ orHome, className }: { orHome?: boolean; className: string }) {
  const site = useSite();
  const versions = { ...(orHome && versionsOf(site, '/')), ...versionsOf(site, site.path) };
  return Object.entries(versions).map(
    ([lang, href]) =>
      lang !== site.lang &&
      href !== site.path && (
        <a key={lang} href={href} lang="en" hrefLang={lang} className={className}>
          {languageName(lang, defaultLanguage)}
        </a>
      ),
  );
}

export function TranslationNote() {
  const site = useSite();
  return (
    <aside aria-label={languageName(site.lang)} className="tone-night border-b border-line/60 py-2 text-xs text-muted">
      <p className="page-width">
        {site.words.shell.byModel}{' '}
        <a href={versionsOf(site, site.path)[defaultLanguage]} lang="en" hrefLang="en" className="link">
          {languageName(defaultLanguage)}
        </a>
      </p>
    </aside>
  );
}
