import { defaultLanguage, languageName, versionsOf } from '../../content/languages/languages';
import { useSite } from '../context';
import { LanguageName } from './language-name';

/** The path of the home page in the current language. */
export function useHome(): string {
  const site = useSite();
  return versionsOf(site, '/')[site.lang] ?? '/';
}

/**
 * Links to this page in its other languages. With `orHome`, a language that lacks the page links to its home page. Each
 * language is named in its own script, which is the one that its readers look for.
 */
export function LanguageLinks({ orHome, className }: { orHome?: boolean; className: string }) {
  const site = useSite();
  const own = Object.entries(versionsOf(site, site.path)).filter(([, href]) => href !== site.path);
  return Object.entries({ ...(orHome && versionsOf(site, '/')), ...Object.fromEntries(own) }).map(
    ([lang, href]) =>
      lang !== site.lang && (
        <a key={lang} href={href} lang={lang} hrefLang={lang} className={className}>
          <LanguageName lang={lang} />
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
