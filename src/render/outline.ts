import { Parser } from 'htmlparser2';

/** What the checks and the search index need to know of a rendered page. */
export interface Outline {
  ids: string[];
  /** Every address that it links to or shows. */
  links: string[];
  mainHeadings: number;
  /** The words of its `<main>`. */
  text: string;
  inlineScripts: string[];
}

const unspoken = new Set(['script', 'style', 'template', 'svg', 'form', 'dialog', 'noscript']);
const inline = new Set(['a', 'b', 'code', 'em', 'i', 'strong', 'sub', 'sup']);

export function outlineOf(html: string): Outline {
  const outline: Outline = { ids: [], links: [], mainHeadings: 0, text: '', inlineScripts: [] };
  const open: { searched: boolean; script: boolean }[] = [];
  const part = (tag: string) => {
    if (!inline.has(tag)) outline.text += ' ';
  };

  new Parser({
    onopentag(tag, attributes) {
      const { id, href, src, type = '' } = attributes;
      if (id) outline.ids.push(id);
      if (tag === 'a' && href) outline.links.push(href);
      if (tag === 'img' && src) outline.links.push(src);
      if (tag === 'h1') outline.mainHeadings++;
      const script = tag === 'script' && !src && !type.endsWith('json');
      if (script) outline.inlineScripts.push('');
      const inMain = tag === 'main' || Boolean(open.at(-1)?.searched);
      open.push({ script, searched: inMain && !unspoken.has(tag) && !('data-unsearched' in attributes) });
      part(tag);
    },
    ontext(text) {
      if (open.at(-1)?.searched) outline.text += text;
      if (open.at(-1)?.script) outline.inlineScripts.push(outline.inlineScripts.pop() + text);
    },
    onclosetag(tag) {
      // Without a stop, a heading runs into the sentence below it in a search result.
      if (open.pop()?.searched && /^h\d$/.test(tag) && !/[.?!:।]\s*$/.test(outline.text.slice(-9)))
        outline.text = `${outline.text.trimEnd()}.`;
      part(tag);
    },
  }).end(html);

  return { ...outline, links: [...new Set(outline.links)], text: outline.text.replace(/\s+/g, ' ').trim() };
}
