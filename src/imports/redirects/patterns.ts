/** Whether an old address is written as a regular expression. A lone `*` is our own pattern. */
export const looksLikePattern = (from: string) => /^\^|\$$|\\|\.[*+]|\[.*\][*+]|\(.*\|.*\)/.test(from);

const anyText = String.raw`\.[*+]\??`;
/** An ending for all that is below a section, with or without the slash before it: `(/.*)?` or `/?(.*)`. */
const belowSection = new RegExp(
  String.raw`(\((?:\?:)?/(?:${anyText}|\(${anyText}\))\)\?|/\?\(${anyText}\)|/\?${anyText})$`,
);
const wildcard = new RegExp(String.raw`(?<!\\)(\(${anyText}\)\??|${anyText})`, 'g');
/** Stands for the `*` until it is known that the pattern has none of its own. */
const mark = '\0';

/**
 * Says a regular expression with our one `*`, or gives undefined if it cannot be said. `[^/]+` and `\d+` cannot, because
 * a `*` would catch more than they did.
 */
export function withWildcard(pattern: string, target: string): { from: string; to: string } | undefined {
  const whole = pattern.replaceAll('\\/', '/').replace(/^\(\?i\)|(?<=^\^)\(\?i\)/, '');
  const isClosed = /(?<!\\)\$$/.test(whole);
  // Every redirect here accepts a last slash and a query.
  const body = whole.replace(/^\^(\/\?)?/, '').replace(/(\/\?|\/\*|\(\/\)\?|\(\/\|\$\))?(\(\\\?\.\*\)\?)?\$?$/, '');
  const section = belowSection.exec(body)?.[0] ?? '';
  const marked = body.replace(belowSection, `/${mark}`).replace(wildcard, mark);
  if (/[\\^$|?*+()[\]{}]/.test(marked.replace(/\\[^a-z\d*]/gi, ''))) return;

  const count = marked.split(mark).length - 1;
  let from = marked.replace(/\\(.)/g, '$1').replace(mark, '*');
  let to = target.replace(/\$\{(\d)\}|\\(\d)/g, '$$$1$2');
  const groups = body.replace(/\\./g, '').match(/\((?!\?)/g)?.length ?? 0;
  if (count > 1 || /\?.*\*/.test(from) || to.includes('*')) return;
  if (count && groups) to = to.replaceAll(`$${groups}`, '*');
  // The outer group of `(/.*)?` holds the slash too.
  if (section.startsWith('(/')) to = to.replace(groups > 1 ? /\$1/g : /\*/g, '/*');
  if (/\$\d/.test(to)) return;

  if (!count && isClosed && whole.startsWith('\\.')) from = `*${from}`;
  else if (!count && !isClosed && !from.includes('?')) {
    // An open pattern catches whatever follows, and a section that moves keeps what is below it.
    if (from.endsWith('/') && /[^/]\/$/.test(to)) to += '*';
    from += whole.endsWith('(/|$)') ? '/*' : '*';
  }
  // The `*` carries the visitor's own last slash.
  if (/\*\/?$/.test(from)) [from, to] = [from.replace(/\*\/$/, '*'), to.replace(/\*\/$/, '*')];
  return { from: /^(\/|https?:)/.test(from) ? from : `/${from}`, to };
}
