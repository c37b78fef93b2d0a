import { videoIn } from '../../content/video';
import { escapeHtml } from '../posts/html';
import type { MarkupSource } from './markup';

export const toDo = (source: string) => `<x-todo>${escapeHtml(source)}</x-todo>`;

type Settings = Record<string, string | undefined>;

/** A value with no name, as in `[audio https://…]`, is under `first`. */
function settingsIn(text: string): Settings {
  const pairs = [...text.matchAll(/(?:([\w-]{1,50})=)?(?:"([^"]*)"|'([^']*)'|(\S+))/g)];
  return Object.fromEntries(pairs.reverse().map(([, name = 'first', a, b, c]) => [name.toLowerCase(), a ?? b ?? c]));
}

const attribute = (text: string) => text.replaceAll('"', '&quot;');
const figure = (picture: string, caption = '') => `<figure>${picture}<figcaption>${caption}</figcaption></figure>`;

function gallery({ ids, include = ids, exclude = '', id }: Settings, _: string, { site, ...post }: MarkupSource) {
  const chosen = include
    ? include.split(',').map((each) => site.attachments.get(each.trim()))
    : [...site.attachments.values()]
        .filter((each) => each.parent === (id ?? post.id) && !exclude.split(/\D+/).includes(each.id))
        .filter(({ url }) => /\.(jpe?g|png|gif|webp|avif)$/i.test(url))
        .sort((a, b) => a.order - b.order || Number(a.id) - Number(b.id));
  post.notes.push({ outcome: 'changed', what: 'A gallery’s pictures now follow one another.' });
  const pictures = chosen.map((each) =>
    each
      ? figure(`<img src="${escapeHtml(each.url)}">`, each.caption)
      : `<p>${toDo('Picture of a gallery is not in the export')}</p>`,
  );
  return pictures.join('') || undefined;
}

function caption(settings: Settings, inner: string) {
  const end = /<img\b[^<>]*>(\s*<\/a>)?/i.exec(inner);
  const at = end ? end.index + end[0].length : 0;
  return figure(inner.slice(0, at), settings.caption ?? inner.slice(at));
}

function embed(settings: Settings, inner: string) {
  const src = [inner.trim(), ...Object.values(settings)].find((value) => /^=?(https?:)?\/\/|^\//.test(`${value}`));
  return src && `<iframe src="${attribute(src.replace(/^=/, ''))}"></iframe>`;
}

const player = (address: string) => (settings: Settings, inner: string) =>
  embed(settings, inner) ?? embed({ src: videoIn(address + (settings.id ?? settings.first ?? inner))?.page }, '');

/** The editor has escaped the code if it was typed in the visual tab, and otherwise has not. */
const code = ({ language, lang = language }: Settings, inner: string) =>
  `<pre data-language="${attribute(lang ?? '')}">${inner.replaceAll('<', '&lt;')}</pre>`;

/** Each gives HTML, or nothing if it cannot make sense of what it is given. */
const known = new Map<string, (settings: Settings, inner: string, source: MarkupSource) => string | undefined>(
  Object.entries({
    gallery,
    caption,
    wp_caption: caption,
    embed,
    audio: embed,
    video: embed,
    youtube: player('https://youtu.be/'),
    vimeo: player('https://vimeo.com/'),
    code,
    sourcecode: code,
  }),
);
for (const lang of ['bash', 'css', 'html', 'java', 'js', 'php', 'powershell', 'python', 'shell', 'sql', 'xml'])
  known.set(lang, (_, inner) => (inner ? code({ lang }, inner) : undefined));

const builderTag = /^(vc|et_pb|fusion)_/;
const plainPart =
  /^[a-z_]+?_(builder_)?(section|container|row|column|column_text|text|empty_space|separator|divider|accordion|accordion_item|toggle|tabs?|tta_\w+|(single_)?image|(custom_)?heading|blurb|button|cta)(_inner)?$/;

/** WPBakery, Divi and Avada write every box as a shortcode. A plain one gives its heading, picture and button. */
function fromBuilder(name: string, settings: Settings, { site, notes }: MarkupSource): string | undefined {
  const {
    title,
    heading = title,
    text = heading,
    image = '',
    src = image,
    alt = '',
    button_text,
    button_url,
  } = settings;
  const picture = /^\d+$/.test(src) ? site.attachments.get(src)?.url : src;
  const wasHidden = [settings.disabled, settings.disable_element].some((value) => value === 'on' || value === 'yes');
  if (!plainPart.test(name) || wasHidden || picture === undefined || settings.link) return;
  notes.push({ outcome: 'changed', what: 'Its page builder’s rows and columns now follow one another.' });
  return [
    text ? `<h2>${text}</h2>` : '<p></p>',
    picture && `<img src="${attribute(picture)}" alt="${attribute(alt)}">`,
    button_text && `<p><a href="${attribute(button_url ?? '')}">${button_text}</a></p>`,
  ].join('');
}

/** Code, comments and the insides of tags hold no shortcodes. */
const token =
  /<(pre|code|script|style)\b.*?(?:<\/\1>|$)|<!--.*?(?:-->|$)|<[a-z][^<>]*>|\[(\[?)(\/?)([a-z][\w-]{0,60})((?:[\s=/][^[\]]{0,5000})?)\](\]?)/gis;

/**
 * Replaces WordPress's own shortcodes with HTML. A plugin's is marked for a person, and what it encloses is kept. Words
 * in brackets, such as `[sic]`, stay as they are.
 */
export function expandShortcodes(html: string, source: MarkupSource): string {
  const lastEnd = new Map([...html.matchAll(/\[\/([\w-]+)\]/g)].map(({ 1: name, index }) => [name, index]));
  const tokens = new RegExp(token);
  let [done, result] = [0, ''];
  for (let match = tokens.exec(html); match; match = tokens.exec(html)) {
    const [whole, , escapes, closes, name, settings = '', escaped] = match;
    if (!name || name !== name.toLowerCase()) continue;
    result += html.slice(done, match.index);
    done = tokens.lastIndex;
    if (escapes) {
      result += escaped ? whole.slice(1, -1) : whole;
      continue;
    }
    const tag = escaped ? whole.slice(0, -1) : whole;
    const isPaired = (lastEnd.get(name) ?? -1) >= match.index;
    const end = isPaired && !closes && known.has(name) ? html.indexOf(`[/${name}]`, done) : -1;
    // An end tag after the next start tag belongs to that one.
    const inner = end < 0 || html.slice(done, end).includes(`[${name} `) ? undefined : html.slice(done, end);
    const expanded = builderTag.test(name)
      ? fromBuilder(name, settingsIn(settings), source)
      : closes
        ? undefined
        : known.get(name)?.(settingsIn(settings), inner ?? '', source);
    if (expanded && inner !== undefined) tokens.lastIndex = done = end + name.length + 3;

    const isAlone =
      /(^|[>\n])$/.test(html.slice(Math.max(match.index - 1, 0), match.index)) &&
      /^($|[<\n])/.test(html.slice(done, done + 1));
    const isShortcode =
      isPaired || settings.includes('=') || (/[_-]/.test(name) && !settings) || name.includes('_') || isAlone;
    result += (expanded ?? (isShortcode ? toDo(tag) : tag)) + escaped;
  }
  return result + html.slice(done);
}
