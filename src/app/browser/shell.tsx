import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link, ScrollRestoration, useLocation } from 'react-router';
import { type ScreenEntry, screens } from '../../desk/screens';
import { Action } from '../../desk/ui/action';
import { announcerId } from '../../desk/ui/announce';
import { api } from '../../desk/ui/api';
import { Brand } from '../../desk/ui/brand';
import { useSession } from '../../desk/ui/session';
import { FindButton, useFinder } from '../../find/screens/finder';
import { ErasureHost } from '../../privacy/screens/erasure';
import { Icon } from '../../site/ui/icon';
import { Main } from './main-landmark';
import { Menu, Tabs } from './navigation';

export function Shell({ screen, children }: { screen: ScreenEntry; children: ReactNode }) {
  const { vendor, me } = useSession();
  const { finder, openFinder } = useFinder();
  const { pathname, key } = useLocation();
  const main = useFocusOnNavigation(pathname);
  // The phone menu is open only at the location where it was opened, so any navigation closes it.
  const [menuLocationKey, setMenuLocationKey] = useState<string>();
  const open = menuLocationKey === key;
  const signOut = () => api.signIn.signOut.call().then(() => location.assign(screens.signIn.path));

  const announcer = <p id={announcerId} role="status" className="sr-only" />;
  if (screen.bare) {
    return (
      <Main ref={main}>
        {children}
        {announcer}
        {finder}
      </Main>
    );
  }
  return (
    <ErasureHost>
      <header className="tone-night flex h-13 items-center gap-3 px-4 lg:gap-6">
        <a href="#main" className="button button-small absolute top-2 left-2 z-10 not-focus:sr-only">
          Skip to content
        </a>
        <Link to={screens.today.path} className="flex-none lg:min-w-50">
          <Brand vendor={vendor} className="max-sm:sr-only" />
        </Link>
        <FindButton onClick={openFinder} />
        <Link
          to={screens.account.path}
          className="ml-auto max-w-48 truncate py-2 text-sm font-semibold hover:underline"
        >
          <span className="sr-only">Your account: </span>
          {me.name}
        </Link>
        <Action run={signOut} className="text-sm whitespace-nowrap text-muted hover:text-fg max-lg:hidden">
          Sign out
        </Action>
        <button
          type="button"
          aria-label="Menu"
          aria-expanded={open}
          onClick={() => setMenuLocationKey(open ? undefined : key)}
          className="-mr-2 p-3 lg:hidden"
        >
          <Icon name={open ? 'cross' : 'menu'} />
        </button>
      </header>
      <div className="min-h-[calc(100dvh-3.25rem)] lg:grid lg:grid-cols-[13rem_minmax(0,1fr)]">
        <nav aria-label="Desk" className={`tone-tint border-line lg:border-r ${open ? '' : 'max-lg:hidden'}`}>
          <div className="grid gap-4 px-3 py-5 lg:sticky lg:top-0 lg:max-h-dvh lg:overflow-y-auto">
            <Menu current={screen} />
            <Action run={signOut} className="button button-outline button-small lg:hidden">
              Sign out
            </Action>
          </div>
        </nav>
        <div>
          <Tabs current={screen} />
          <Main ref={main}>{children}</Main>
        </div>
      </div>
      {announcer}
      {finder}
      <ScrollRestoration />
    </ErasureHost>
  );
}

/** Moves the focus to `<main>` after a navigation, so that keyboard users start at the top of the new screen. */
function useFocusOnNavigation(pathname: string) {
  const main = useRef<HTMLElement>(null);
  const previousPath = useRef(pathname);
  useEffect(() => {
    if (previousPath.current !== pathname) main.current?.focus({ preventScroll: true });
    previousPath.current = pathname;
  }, [pathname]);
  return main;
}
