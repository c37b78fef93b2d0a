// Some characters that Markdown treats as syntax are clearly text, as in a Windows path. They are swapped for stand-in
// characters during parsing.

/** The stand-ins are control characters, which cannot occur in a document or come from a character reference. */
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

/**
 * Matches a backslash before punctuation that needs no escape, and so is a path separator. `w\.` is excluded, because
 * Markdown serialisers escape the dot of `www.` and of `view.exe`.
 */
const separator = /\\(?=[$%,;?'^+=-]|(?<=\w\\)\{[\dA-F]{4,8}-|\.\w*\\[a-z\d])|(?<!w)\\(?=\.)/gi;

/** Matches a wildcard in a path, as in `C:\Users\*\Downloads\*.exe`. */
const anyName = /\\\*(?:\.\*|(?=(?:\\\*?)?\.[a-z\d]|\\[a-z]))/gi;

/** Protects a path's backslashes, unless one is doubled, which shows that the writer is escaping them already. */
const keepBackslashes = (path: string) =>
  path.includes('\\\\', 1) || path.startsWith('\\\\\\')
    ? path
    : path
        .replace(/^\\\\/, hide('\\'))
        .replace(anyName, (marks) => hide('*')(hide('\\')(marks)))
        .replace(separator, hide('\\'));

/**
 * Matches the asterisks of `24*7`, `*.exe,*.dll` and `*.*`. The first of `*.exe,*.dll` is then unpaired, and so is
 * text.
 */
const multiplyOrWildcard = /(?<=\d)\*(?=\d)|(?<=\w[,;/])(?<!&#\w+;)\*(?=\.\w)|(?<=^|[\s(])\*\.\*(?![*\w])/g;

/** Matches the underscored part of a file name such as `__init__.py`. */
const underscoredFile = /\b__[a-z]+__(?=\.[a-z])/g;

const addressStart = /\/|#|https?:\/\/|mailto:|tel:|www\.|[^()\n]{1,200}\.(?:pdf|png|jpe?g|webp|gif|svg|\w{3}x|zip)\)/;
const address = `(?=${addressStart.source})${/(?:[^()<>"“”\n]|\([^()\n]{0,200}\)){1,500}?/.source}`;
const title = /(?: +(?:"[^\n]{0,500}"|'[^\n]{0,500}'|\([^()\n]{0,500}\)))?/.source;
const linkAddress = new RegExp(`(?<=\\]\\( ?)(?! )${address}(?=${title} *\\))`, 'gi');
const definedFile = /(?<=^\[[^\]\n]{1,99}\]: )(?:\/|https?:\/\/)[^"'(\n]+\.[a-z]{3,4}$/gim;

/** Swaps in the stand-ins. The text keeps its length, so the parser's positions stay valid. */
export const hideTypedMarks = (source: string) =>
  source
    .replace(windowsPath, keepBackslashes)
    .replace(multiplyOrWildcard, hide('*'))
    .replace(underscoredFile, hide('_'))
    .replace(linkAddress, hide(' '))
    .replace(definedFile, hide(' '));

/** Restores the original characters in every string of a parsed tree, including code and attributes. */
export function restoreTypedMarks(node: object) {
  for (const [key, value] of Object.entries(node)) {
    if (value && typeof value === 'object') restoreTypedMarks(value);
    if (typeof value !== 'string') continue;
    const restored = Object.entries(standIns).reduce((text, [mark, standIn]) => text.replaceAll(standIn, mark), value);
    Object.assign(node, { [key]: restored });
  }
}
