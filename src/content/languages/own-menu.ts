import { splitAddress } from '../addresses';
import type { Menu } from '../kinds/menus';
import type { Page } from '../kinds/pages';
import { languageName, pathIn } from './languages';

/**
 * The main menu is laid out for the English site, so it may miss the few pages that a language has. This adds them: one
 * page as an item, and several as a menu named after the language. The logo already leads to the home page.
 */
export function withOwnPages(main: Menu[], lang: string, pages: Page[]): Menu[] {
  const linked = main.flatMap((menu): { href: string }[] => menu.links ?? [menu]);
  const reached = new Set([pathIn(lang, '/'), ...linked.map(({ href }) => splitAddress(href).path)]);
  const links = pages
    .filter(({ path, unlisted }) => !unlisted && !reached.has(path))
    .map(({ path, name, title, description }) => ({ label: name ?? title, href: path, text: description }));
  const [first] = links;
  if (!first) return main;
  // A page with no short name has only its title, which is too long for the bar.
  const standsAlone = links.length === 1 && first.label.length <= 16;
  return [
    ...main,
    { href: first.href, ...(standsAlone ? { label: first.label } : { label: languageName(lang), links }) },
  ];
}
