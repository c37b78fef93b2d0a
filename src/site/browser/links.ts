import { scrollBehaviour } from '../ui/reduced-motion';
import { isPlainClick, on, queryAll } from './on';

const anchorDelayMs = 100;

const isThisPage = (link: HTMLAnchorElement) => link.href.split('#')[0] === location.href.split('#')[0];

function focusTarget() {
  const [target] = queryAll(':target');
  if (target && target.tabIndex < 0) target.tabIndex = -1;
  target?.focus({ preventScroll: true });
  return target;
}

export function startLinks() {
  const fetched = new Set<string>();
  for (const type of ['pointerover', 'focusin'] as const)
    on(type, 'a[href^="/"]:not([rel=nofollow], [download], [href^="/media/"])', (link: HTMLAnchorElement) => {
      const href = link.pathname + link.search;
      if (link.pathname === location.pathname || fetched.has(href)) return;
      fetched.add(href);
      document.head.append(Object.assign(document.createElement('link'), { rel: 'prefetch', href }));
    });

  on('click', 'a[href]', (link: HTMLAnchorElement, event) => {
    // An open menu would still be open after a jump within the page, or after Back.
    link.closest<HTMLElement>('[popover]')?.hidePopover?.();
    // Only anchors get the delayed smooth scroll below, and not the skip link, which must move at once.
    if (!link.hash || link.hash === '#main' || link.target || !isPlainClick(event)) return;
    if (link.origin + link.pathname !== location.origin + location.pathname || (link.search && !isThisPage(link)))
      return;
    event.preventDefault();
    const top = scrollY;
    location.hash = link.hash;
    link.closest('dialog')?.close();
    scrollTo(0, top);
    const target = focusTarget();
    setTimeout(() => target?.scrollIntoView({ behavior: scrollBehaviour() }), anchorDelayMs);
  });

  // Focus the URL's anchor on arrival. The browser may resolve it only after this script runs, so retry on load.
  const focusOnArrival = () => queryAll(':focus').length || focusTarget();
  focusOnArrival();
  addEventListener('load', focusOnArrival);

  // Tabbing away from a menu and its button closes it. The side sheet covers its own button.
  on('focusin', '*', (element) => {
    for (const menu of queryAll('.menu-panel, .side-sheet'))
      if (!menu.contains(element) && !element.matches(`li > [popovertarget="${menu.id}"]`)) menu.hidePopover?.();
  });
}
