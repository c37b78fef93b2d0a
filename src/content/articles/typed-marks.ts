// Markdown gives a meaning to some marks that are plainly text. Each is hidden from the parser behind a stand-in.

/** Control characters, which no document may hold and no character reference can give. */
const standIns = { '\\': '\u0080', '*': '\u0081', ' ': '\u0082', _: '\u0083' };

const hide = (mark: keyof typeof standIns) => (text: string) => text.replaceAll(mark, standIns[mark]);

const oneOf = (...patterns: RegExp[]) => patterns.map(({ source }) => `(?:${source})`).join('|');

/** A folder's name may hold spaces, where another backslash follows. */
const pathRest = /[^\s`|]*(?:(?: [^\s\\`|:]{1,40}){1,3}\\(?=[.$%]?[A-Za-z]|[\d{])[^\s`|]*)*/;
const pathStart = oneOf(
  /(?<![\w\\])\\\\(?:[A-Za-z\d][\w.$-]*\\|[.?]\\[A-Za-z]|[A-Za-z]{4})/,
  /(?<![\w\\])(?:(?:[A-Za-z]:|%\w+%)\\|\.\.\\\.\.)/,
  /(?<=\w)\\(?:[.$%][A-Za-z][\w.]*\\)?[A-Za-z\d]/,
);
const windowsPath = new RegExp(`(?:${pathStart})${pathRest.source}`, 'g');

/** Before a mark that needs no escape there. Markdown's writers do escape the dot of `view.exe`, as they do `www.`. */
const separator = /\\(?=[$%,;?'^+=-]|(?<=\w\\)\{[\dA-F]{4,8}-|\.\w*\\[a-z\d])|(?<!w)\\(?=\.)/gi;

/** As in `C:\Users\*\Downloads\*.exe`. */
const anyName = /\\\*(?:\.\*|(?=(?:\\\*?)?\.[a-z\d]|\\[a-z]))/gi;

/** Whoever doubles one backslash of a path is writing escapes. */
const keepBackslashes = (path: string) =>
  path.includes('\\\\', 1) || path.startsWith('\\\\\\')
    ? path
    : path
        .replace(/^\\\\/, hide('\\'))
        .replace(anyName, (marks) => hide('*')(hide('\\')(marks)))
        .replace(separator, hide('\\'));

/** As in `24*7`, `*.exe,*.dll` and `*.*`. A first `*.exe` is text once no other asterisk can end it. */
const multiplyOrWildcard = /(?<=\d)\*(?=\d)|(?<=\w[,;/])(?<!&#\w+;)\*(?=\.\w)|(?<=^|[\s(])\*\.\*(?![*\w])/g;

/** As in `__init__.py`. */
const underscoredFile = /\b__[a-z]+__(?=\.[a-z])/g;

const addressStart = /\/|#|https?:\/\/|mailto:|tel:|www\.|[^()\n]{1,200}\.(?:pdf|png|jpe?g|webp|gif|svg|\w{3}x|zip)\)/;
const address = `(?=${addressStart.source})${/(?:[^()<>"“”\n]|\([^()\n]{0,200}\)){1,500}?/.source}`;
const title = /(?: +(?:"[^\n]{0,500}"|'[^\n]{0,500}'|\([^()\n]{0,500}\)))?/.source;
const linkAddress = new RegExp(`(?<=\\]\\( ?)(?! )${address}(?=${title} *\\))`, 'gi');
const definedFile = /(?<=^\[[^\]\n]{1,99}\]: )(?:\/|https?:\/\/)[^"'(\n]+\.[a-z]{3,4}$/gim;

/** The text keeps its length, so every place in it stays where it was. */
export const hideTypedMarks = (source: string) =>
  source
    .replace(windowsPath, keepBackslashes)
    .replace(multiplyOrWildcard, hide('*'))
    .replace(underscoredFile, hide('_'))
    .replace(linkAddress, hide(' '))
    .replace(definedFile, hide(' '));

/** Puts the marks back in every text of a parsed tree, code and settings included. */
export function restoreTypedMarks(node: object) {
  for (const [key, value] of Object.entries(node)) {
    if (value && typeof value === 'object') restoreTypedMarks(value);
    if (typeof value !== 'string') continue;
    const restored = Object.entries(standIns).reduce((text, [mark, standIn]) => text.replaceAll(standIn, mark), value);
    Object.assign(node, { [key]: restored });
  }
}
