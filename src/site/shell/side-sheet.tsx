import { useSite } from '../context';
import { FormLink } from '../lead-form/form-link';
import { Icon } from '../ui/icon';
import { LanguageLinks } from './languages';
import { UnderAttackLink } from './under-attack';

const id = 'side-sheet';

export function SideSheet() {
  const { menus, words } = useSite();
  return (
    <div className="header-folded ml-1">
      <button type="button" popoverTarget={id} aria-label={words.shell.openMenu} className="-mr-2.5 block p-2.5">
        <Icon name="menu" className="size-6" />
      </button>
      <div id={id} popover="auto" className="side-sheet tone-night px-6 pt-3 pb-8">
        <button
          type="button"
          popoverTarget={id}
          popoverTargetAction="hide"
          aria-label={words.shell.closeMenu}
          // biome-ignore lint/a11y/noAutofocus: the open sheet covers the button that opened it, so focus must move here
          autoFocus
          className="-mr-4 ml-auto block p-3"
        >
          <Icon name="cross" className="size-6" />
        </button>
        <UnderAttackLink className="text-base" />
        <ul>
          {menus.main.map(({ label, href, links }) => (
            <li key={label} className="border-b border-line py-1.5">
              <a href={href} className="block py-2 font-semibold">
                {label}
              </a>
              {links && (
                <ul className="grid grid-cols-2 gap-x-4 text-base text-muted">
                  {links.map((link) => (
                    <li key={link.href}>
                      <a href={link.href} className="block py-2.5">
                        {link.label}
                      </a>
                    </li>
                  ))}
                </ul>
              )}
            </li>
          ))}
        </ul>
        <FormLink {...menus.button} className="button mt-6 w-full wrap-anywhere" />
        <LanguageLinks orHome className="mt-3 mr-6 inline-block py-2.5 text-base text-muted" />
      </div>
    </div>
  );
}
