import { DOMParser } from 'linkedom';

export const parsePage = (html: string) =>
  new DOMParser().parseFromString(`<html><head></head><body>${html}</body></html>`, 'text/html') as unknown as Document;

export const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** The words of a little HTML, such as a title with `<em>` or `&#8217;` in it. */
export const wordsIn = (html: string) =>
  oneLine(/[<&]/.test(html) ? parsePage(html.replace(/<(br|\/p|\/div|\/li)\b/gi, ' $&')).body.textContent : html);

export const escapeHtml = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
