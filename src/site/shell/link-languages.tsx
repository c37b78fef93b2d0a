import { renderToStaticMarkup } from 'react-dom/server';
import { splitAddress } from '../../content/addresses';
import { defaultLanguage, otherLanguageAt } from '../../content/languages/languages';
import type { SiteView } from '../context';
import { LanguageMark } from '../ui/language-mark';

const link = /<a( [^>]*)>(.*?)<\/a>/gs;
const unseen = /(<svg.*?<\/svg>|<span class="sr-only">[^<]*<\/span>|<[^>]*>)/s;

/**
 * Puts the mark after the last words that can be seen, and so before an arrow, and inside a card's last line. The span
 * keeps a button's flex layout from parting the two.
 */
function afterWords(html: string, mark: string): string {
  const parts = html.split(unseen);
  const last = parts.findLastIndex((part, index) => index % 2 === 0 && part.trim());
  return last < 0 ? html + mark : parts.with(last, `<span>${parts[last]}${mark}</span>`).join('');
}

/** The other languages that have the English page or form at this address. */
function languagesWith({ languages = {}, formLanguages }: SiteView, href: string): string[] {
  const { path } = splitAddress(href);
  const form = /^\/forms\/([^/]+)$/.exec(path)?.[1];
  if (form) return Object.hasOwn(formLanguages, form) ? (formLanguages[form] as string[]) : [];
  return Object.keys(languages).filter((lang) => Object.hasOwn(languages[lang]?.addresses ?? {}, path));
}

/**
 * Tells every link of a page about languages. It works on the HTML, so that no block has to remember it. A link that
 * has its own `hrefLang` is left alone, as an island's must be: React would redraw an island that had gained a mark.
 */
export function withLinkLanguages(html: string, view: SiteView): string {
  const { lang } = view;
  if (Object.keys(view.languages ?? {}).length === 0) return html;
  return html.replace(link, (whole, attributes: string, inside: string) => {
    const href = / href="([^"]*)"/.exec(attributes)?.[1];
    if (!href || attributes.includes(' hrefLang="')) return whole;
    const other = otherLanguageAt(view, href);
    if (other) {
      const mark = renderToStaticMarkup(<LanguageMark {...other} />);
      return `<a${attributes} hrefLang="${other.code}">${afterWords(inside, mark)}</a>`;
    }
    if (lang === defaultLanguage) {
      // With this, `browser/language.ts` leads a reader of another language back to it.
      const others = languagesWith(view, href);
      return others.length ? `<a${attributes} data-in="${others.join(' ')}">${inside}</a>` : whole;
    }
    // The pages under /forms/ take their language from the page that a link names, or else from this parameter.
    if (!href.startsWith('/forms/') || href.includes(`page=${encodeURIComponent(view.path)}`)) return whole;
    const inLanguage = href.replace(
      /^[^#]*/,
      (start) => `${start}${start.includes('?') ? '&amp;' : '?'}language=${lang}`,
    );
    return whole.replace(` href="${href}"`, () => ` href="${inLanguage}"`);
  });
}
