// Word copies a list as paragraphs. Each has its level in its style, and its bullet or number as leading text.

const listStyle = /mso-list:\s*l(\d+)\s+level(\d+)/i;
const styleOf = (element: Element) => element.getAttribute('style') ?? '';

/** Removes the leading bullet or number from a paragraph, and returns it. */
function takeMarker(paragraph: Element): string {
  const marker = [...paragraph.querySelectorAll('span')].find((span) => /mso-list:\s*ignore/i.test(styleOf(span)));
  marker?.remove();
  return marker?.textContent.trim() ?? '';
}

export function fixWordLists(page: Document) {
  let open: HTMLElement[] = [];
  for (const paragraph of page.querySelectorAll('p, h1, h2, h3, h4, h5, h6')) {
    const level = Number(styleOf(paragraph).match(listStyle)?.[2]);
    if (!level) continue;
    const marker = takeMarker(paragraph);
    if (paragraph.localName !== 'p') continue;

    const tag = /^\(?[\w.]+[.)]$|^[\d.]+$/.test(marker) ? 'ol' : 'ul';
    open = paragraph.previousElementSibling === open[0] ? open.slice(0, level) : [];
    if (open.length === level && open.at(-1)?.localName !== tag) open.pop();
    if (open.length < level) {
      const list = page.createElement(tag);
      if (/^\d+[.)]$/.test(marker)) list.setAttribute('start', marker.slice(0, -1));
      const holder = open.at(-1)?.lastElementChild;
      if (holder) holder.append(list);
      else paragraph.before(list);
      open.push(list);
    }
    const item = page.createElement('li');
    item.append(paragraph);
    open.at(-1)?.append(item);
  }
}
