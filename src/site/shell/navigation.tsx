import type { Menu } from '../../content/kinds/menus';
import { versionsOf } from '../../content/languages/languages';
import { Logo } from '../art/logo';
import { useSite } from '../context';
import { FormLink } from '../lead-form/form-link';
import { Icon } from '../ui/icon';
import { LanguageLinks, useHome } from './languages';
import { SideSheet } from './side-sheet';

// What decides a part's width, which the part and its copy in the ruler must share.
const itemSize = 'whitespace-nowrap px-1.5 text-sm lg:px-2.5 xl:px-3 xl:text-base';
const buttonSize = 'button whitespace-nowrap px-3 text-sm lg:ml-3 lg:px-5 lg:text-base';

const itemClass = `${itemSize} flex items-center rounded-control py-2 lg:gap-1 hover:text-accent underline-offset-8 aria-[current=true]:text-accent aria-[current=true]:underline`;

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

/** Measures the header's parts, as styles/header.css explains. Below 768 px the menu counts as too wide. */
function Ruler() {
  const { menus, languages = {} } = useSite();
  const button = <span data-text={menus.button.label} className={buttonSize} />;
  const menu = (
    <span className="flex max-md:min-w-screen">
      {menus.main.map(({ label, links }) => (
        <span key={label} data-text={label} className={`${itemSize} flex`}>
          {links && <span className="w-3.5 lg:w-4.5" />}
        </span>
      ))}
    </span>
  );
  const switches = Object.entries(languages).map(
    ([lang, { hidden }]) => !hidden && <span key={lang} className="w-20" />,
  );
  const rows = [[menu, switches], [menu], [<span key="sheet" className="w-10" />]];
  return (
    <div aria-hidden="true" className="header-ruler">
      {rows.map(([first, second], row) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the rows are fixed
        <div key={row}>
          <div>
            {first}
            {second}
            {button}
          </div>
        </div>
      ))}
    </div>
  );
}

/** `under` is the page above this one. An article may be listed on a page that its address does not begin with. */
export function Navigation({ under = '/' }: { under?: string }) {
  const { menus, path, words, languages } = useSite();
  const isElsewhere = !path.startsWith(under);
  const versions = isElsewhere ? [under] : Object.values(versionsOf({ languages }, path));
  return (
    <header className="tone-night sticky top-0 z-40 h-18 border-b border-line/60 print:hidden [@media(height<24rem)]:static">
      <nav
        aria-label={words.shell.mainMenu}
        className="page-width flex h-full items-center gap-1 md:gap-3 lg:gap-4 xl:gap-8"
      >
        <a href={useHome()} className="min-w-0">
          <Logo />
        </a>
        <div className="relative min-w-10 flex-1 self-start">
          <Ruler />
          <div className="header-parts">
            <div className="flex h-18 items-center justify-end">
              <div className="header-menu grow">
                <ul className="flex">
                  {menus.main.map((menu, index) => (
                    <li key={menu.label}>
                      <MenuItem
                        {...menu}
                        id={`menu-${index + 1}`}
                        current={versions.some((version) => version.startsWith(menu.href))}
                      />
                    </li>
                  ))}
                </ul>
              </div>
              <div className="header-languages min-w-0 whitespace-nowrap">
                <LanguageLinks className="inline-block p-2 text-base text-muted hover:text-accent" />
              </div>
              <FormLink {...menus.button} className={`${buttonSize} header-button min-h-10.5`} />
              <SideSheet />
            </div>
          </div>
        </div>
      </nav>
    </header>
  );
}
