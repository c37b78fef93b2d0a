import type { Menu } from '../../content/kinds/menus';
import { versionsOf } from '../../content/languages/languages';
import { Logo } from '../art/logo';
import { useSite } from '../context';
import { FormLink } from '../lead-form/form-link';
import { Icon } from '../ui/icon';
import { LanguageLinks, useHome } from './languages';
import { SideSheet } from './side-sheet';

const itemClass =
  'flex items-center gap-1 whitespace-nowrap rounded-control px-1.5 py-2 text-sm hover:text-accent underline-offset-8 aria-[current=true]:text-accent aria-[current=true]:underline lg:px-3.5 lg:text-base';

/** A menu is a popover, so it opens without scripts. */
function MenuItem({ id, label, href, links, current }: Menu & { id: string; current: boolean }) {
  if (!links) {
    return (
      <a href={href} aria-current={current || undefined} className={itemClass}>
        {label}
      </a>
    );
  }
  return (
    <>
      <button type="button" popoverTarget={id} aria-current={current || undefined} className={itemClass}>
        {label}
        <Icon name="chevron" className="size-3.5 text-muted" />
      </button>
      <div id={id} popover="auto" className="menu-panel tone-night">
        <ul className="page-width grid grid-cols-4 gap-3 py-6">
          {links.map((link) => (
            <li key={link.href}>
              <a href={link.href} className="card block h-full p-5 hover:border-accent">
                <b className="block">{link.label}</b> <span className="block text-sm text-muted">{link.text}</span>
              </a>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}

export function Navigation() {
  const { menus, path, words, languages } = useSite();
  return (
    <header className="tone-night sticky top-0 z-40 h-18 border-b border-line/60 print:hidden [@media(height<24rem)]:static">
      <nav aria-label={words.shell.mainMenu} className="page-width flex h-full items-center gap-1 md:gap-3 lg:gap-8">
        <a href={useHome()} className="min-w-0">
          <Logo />
        </a>
        <ul className="flex max-md:hidden">
          {menus.main.map((menu, index) => (
            <li key={menu.label}>
              <MenuItem
                {...menu}
                id={`menu-${index + 1}`}
                current={Object.values(versionsOf({ languages }, path)).some((version) =>
                  version.startsWith(menu.href),
                )}
              />
            </li>
          ))}
        </ul>
        <div className="ml-auto flex items-center gap-5">
          <LanguageLinks className="py-2 text-base text-muted hover:text-accent max-xl:hidden" />
          <FormLink
            {...menus.button}
            className="button min-h-10.5 whitespace-nowrap px-3 text-sm lg:px-5 lg:text-base"
          />
        </div>
        <SideSheet />
      </nav>
    </header>
  );
}
