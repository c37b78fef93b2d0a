import { queryAll } from '../browser/on';

/** The strip of the viewport that counts as being read, as margins in percent from the top and bottom. */
const margin = { top: 10, bottom: 80 };

/** Highlights the entry in the table of contents for the section that is being read. */
export function startScrollSpy(list: HTMLElement) {
  const entries = [...list.querySelectorAll('a')].map((link) => ({
    link,
    box: () => (document.getElementById(decodeURIComponent(link.hash.slice(1))) as HTMLElement).getBoundingClientRect(),
  }));

  function update() {
    const reached = entries.filter(({ box }) => box().top < innerHeight * (1 - margin.bottom / 100));
    const current = (reached.find(({ box }) => box().bottom > (innerHeight * margin.top) / 100) ?? reached.at(-1))
      ?.link;
    if (current?.ariaCurrent) return;
    for (const { link } of entries) link.ariaCurrent = link === current ? 'location' : null;
    // Keep the entry in view within a long list. scrollIntoView would interrupt the page's own scrolling.
    if (current) list.scrollTo(0, current.offsetTop - list.clientHeight / 2);
  }

  const observer = new IntersectionObserver(update, { rootMargin: `-${margin.top}% 0px -${margin.bottom}% 0px` });
  // Observe all content, not only headings, so that a jump into the middle of a section is noticed too.
  for (const block of queryAll('article > *, .prose > *, #faq')) observer.observe(block);
}
