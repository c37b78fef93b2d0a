import { escapeHtml } from '../posts/html';
import { at, type Fields, textOf } from './front-matter';

// What Hugo's shortcodes, Jekyll's Liquid and MDX have in common.

/** What a rule may use while it replaces one piece of a post's text. */
export interface Rewrite {
  /** The post's fields, and its files by the names that MDX imports them under. */
  fields: Fields;
  imported: Map<string, string>;
  /** Whether every `{{ … }}` is Liquid. Elsewhere it is usually text. */
  isJekyll: boolean;
  /** The path of the old site's home page, without the last slash. */
  base: string;
  /** The old address of the post that a file's name or path stands for. */
  addressOf(name: string): string | undefined;
  /** Takes the text from the end of the match up to `closing`, if that ever comes. */
  until(closing: RegExp): string | undefined;
  /** Each of these returns what to write in the Markdown in its place. */
  html(html: string): string;
  todo(source: string): string;
  comment(words: string): string;
  leaveOut(what: string): string;
}

/** A sticky pattern that is tried outside code, and what replaces its match. Undefined leaves it to the next rule. */
export type Rule = [RegExp, (match: string[], rewrite: Rewrite) => string | undefined];

/** A field's value, as text that Markdown reads no marks in. */
export function fieldText(name: string, { fields, html }: Rewrite): string | undefined {
  const text = textOf(at(fields, ...name.split('.')));
  // An address may stand in a link, where it must be written out.
  return text ? (/^[\w/.:-]+$/.test(text) ? text : html(escapeHtml(text))) : undefined;
}

/** Reads `a "b c" src="d"`. A value without a name is kept under its position. */
export function argumentsIn(text: string): Record<string, string | undefined> {
  let position = 0;
  const all = text.matchAll(/(?:([\w-]+)\s*=\s*)?(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|`([^`]*)`|(\S+))/g);
  return Object.fromEntries(
    [...all].map(([, name, ...values]) => [
      name ?? position++,
      values.find((value) => value !== undefined)?.replaceAll('\\"', '"'),
    ]),
  );
}

export function codeBlock(code: string, language = ''): string {
  const lines = code
    .replace(/^[ \t]*\n/, '')
    .trimEnd()
    .split('\n');
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((start) => start >= 0));
  const text = escapeHtml(lines.map((line) => line.slice(indent)).join('\n'));
  return `<pre><code${language && ` class="language-${escapeHtml(language)}"`}>${text}\n</code></pre>`;
}

/** `caption` is HTML. */
export function picture(
  src: string,
  { alt, link, caption }: { alt?: string; link?: string; caption?: string },
): string {
  const image = `<img src="${escapeHtml(src)}"${alt === undefined ? '' : ` alt="${escapeHtml(alt)}"`}>`;
  const linked = link ? `<a href="${escapeHtml(link)}">${image}</a>` : image;
  return caption ? `<figure>${linked}<figcaption>${caption}</figcaption></figure>` : linked;
}

/** The player for a video's id or address, if `service` names one that we know. */
export function video(service: string, id = '', title = ''): string | undefined {
  const player = /youtube/i.test(service)
    ? 'https://www.youtube.com/embed/'
    : /vimeo/i.test(service) && 'https://player.vimeo.com/video/';
  const own = /(?:^|\/|[?&]v=)([\w-]+)(?:[?&](?!v=)[^/]*)?$/.exec(id)?.[1];
  if (player && own) return `<iframe src="${player}${own}"${title && ` title="${escapeHtml(title)}"`}></iframe>`;
}
