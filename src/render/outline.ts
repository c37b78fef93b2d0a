import { Parser } from 'htmlparser2';
import { raised } from '../content/rich-text/raised';

/** What the checks and the search index need to know of a rendered page. */
export interface Outline {
  ids: string[];
  /** The address of every link and image. */
  links: string[];
  /** The id of every form that the page shows, opens or links to. */
  forms: string[];
  mainHeadings: number;
  /** The text of `<main>`, for search. */
  text: string;
  inlineScripts: string[];
  /** The origin of each frame, such as a video's player. */
  frames: string[];
}

const unsearchedTags = new Set(['script', 'style', 'template', 'svg', 'form', 'dialog', 'noscript']);
const inlineTags = new Set(['a', 'b', 'code', 'em', 'i', 'strong', 'sub', 'sup']);

/** Styles and drawings are most of a page, and the parser is slow. React escapes quotes, so only a script can look like these. */
const withoutLooks = (html: string) =>
  html.replace(/(<script.*?<\/script>)|<style>.*?<\/style>| (?:class|d|style|data-props)="[^"]*"/gs, '$1');

export function outlineOf(html: string): Outline {
  const outline: Outline = { ids: [], links: [], forms: [], mainHeadings: 0, text: '', inlineScripts: [], frames: [] };
  const open: { searched: boolean; script: boolean; sup: boolean }[] = [];
  const separateWords = (tag: string) => {
    if (!inlineTags.has(tag)) outline.text += ' ';
  };

  new Parser({
    onopentag(tag, attributes) {
      const { id, href, src, name, value, type = '' } = attributes;
      if (id) outline.ids.push(id);
      if (tag === 'a' && href) outline.links.push(href);
      if (tag === 'img' && src) outline.links.push(src);
      if (tag === 'iframe' && src) outline.frames.push(new URL(src).origin);
      const form = tag === 'input' && name === 'form' ? value : href && /^\/forms\/([\w-]+)/.exec(href)?.[1];
      if (form && !outline.forms.includes(form)) outline.forms.push(form);
      if (tag === 'h1') outline.mainHeadings++;
      const script = tag === 'script' && !src && !type.endsWith('json');
      if (script) outline.inlineScripts.push('');
      const inMain = tag === 'main' || Boolean(open.at(-1)?.searched);
      const sup = tag === 'sup' || Boolean(open.at(-1)?.sup);
      open.push({ script, sup, searched: inMain && !unsearchedTags.has(tag) && !('data-unsearched' in attributes) });
      separateWords(tag);
    },
    ontext(text) {
      if (open.at(-1)?.searched) outline.text += open.at(-1)?.sup ? raised(text) : text;
      if (open.at(-1)?.script) outline.inlineScripts.push(outline.inlineScripts.pop() + text);
    },
    onclosetag(tag) {
      // A full stop is added to a heading, which would otherwise run into the next sentence in a search result.
      if (open.pop()?.searched && /^h\d$/.test(tag) && !/[.?!:।]\s*$/.test(outline.text.slice(-9)))
        outline.text = `${outline.text.trimEnd()}.`;
      separateWords(tag);
    },
  }).end(withoutLooks(html));

  return { ...outline, links: [...new Set(outline.links)], text: outline.text.replace(/\s+/g, ' ').trim() };
}
