import { splitAddress } from '../addresses';
import type { Content } from '../content';
import type { Menu } from '../kinds/menus';
import type { Page } from '../kinds/pages';
import { pathIn } from './languages';

type Entry = NonNullable<Menu['links']>[number];

/** A page with no short name has only its title, which is too long for the bar. */
const fitsTheBar = ({ label }: Entry) => label.length <= 16;

/**
 * The main menu is laid out for the English site, so it may miss the few pages that a language has. This adds them:
 * the contact page or a lone page as an item, and the rest as a menu called `more`. The logo leads to the home page.
 */
export function withOwnPages({ main, places }: Content['menus'], lang: string, pages: Page[], more: string): Menu[] {
  const linked = main.flatMap((menu): { href: string }[] => menu.links ?? [menu]);
  const reached = new Set([pathIn(lang, '/'), ...linked.map(({ href }) => splitAddress(href).path)]);
  const missing = pages
    .filter(({ path, unlisted }) => !unlisted && !reached.has(path))
    .map(({ path, name, title, description }) => ({ label: name ?? title, href: path, text: description }));
  const items = missing.filter((each) => fitsTheBar(each) && (each.href === places.contact || missing.length === 1));
  const links = missing.filter((each) => !items.includes(each));
  return [
    ...main,
    ...items.map(({ label, href }) => ({ label, href })),
    ...(links[0] ? [{ label: more, href: links[0].href, links }] : []),
  ];
}
