// A parsed document that is not shown has no computed styles, and browsers discard Word's `mso-` properties. So styles
// are read here. Programs that write to the clipboard select only by tag and class.

export type Style = Record<string, string | undefined>;

/** What browsers, and the programs that people paste from, take for granted. */
const defaults = `
  address, article, aside, blockquote, caption, center, dd, details, div, dl, dt, fieldset, figcaption, figure, footer,
  form, h1, h2, h3, h4, h5, h6, header, hr, legend, li, main, nav, ol, p, pre, section, summary, table, td, th, tr, ul
    { display: block }
  head, script, style, template, noscript, title, xml, rp, colgroup, .sr-only, .visually-hidden, .screen-reader-text,
  .linenumber, .msocomanchor, .msocomoff { display: none }
  b, strong, dt, summary, th { font-weight: bold }
  i, em, cite, dfn, var { font-style: italic }
  s, strike, del { text-decoration: line-through }
  sup, .superscript, .msofootnotereference, .msoendnotereference, .sdfootnotesym, .sdendnotesym { vertical-align: super }
  sub, .subscript { vertical-align: sub }
  code, kbd, samp, tt, pre { font-family: monospace }
  pre { white-space: pre }`;

const used =
  /^(display|visibility|clip|font(-family|-style|-weight)?|text-decoration(-line)?|vertical-align|white-space(-collapse)?|list-style-type|mso-(hide|ignore|list|special-character))$/;

function readDeclarations(text: string): Style {
  const style: Style = {};
  for (const declaration of text.toLowerCase().split(';')) {
    const [name = '', value] = declaration.split(':', 2).map((part) => part.trim());
    if (value && used.test(name)) style[name] = value.replace('!important', '').trim().slice(0, 200);
  }
  return style;
}

function readRules(css: string): Map<string, Style> {
  const rules = new Map<string, Style>();
  let depth = 0;
  let selectors = '';
  for (const [, text = '', brace] of css.replace(/\/\*.*?(\*\/|$)|<!--|-->/gs, '').matchAll(/([^{}]*)([{}]|$)/g)) {
    // Rules inside `@media` and the like are skipped, as they may not have applied.
    if (brace === '{') selectors = depth++ ? '' : text.toLowerCase();
    if (brace !== '}') continue;
    const style = readDeclarations(text);
    for (const selector of selectors.split(',').map((part) => part.trim()))
      if (selector) rules.set(selector, { ...rules.get(selector), ...style });
    selectors = '';
    depth = Math.max(depth - 1, 0);
  }
  return rules;
}

const defaultRules = readRules(defaults);

/** Returns a function that gives an element's own style, in lower case and without what it inherits. */
export function readStyles(page: Document): (element: Element) => Style {
  const pageRules = readRules([...page.querySelectorAll('style')].map((sheet) => sheet.textContent).join('\n'));
  return (element) => {
    const tag = element.localName;
    const classes = [...element.classList].map((name) => `.${name.toLowerCase()}`);
    const selectors = [tag, ...classes, ...classes.map((name) => tag + name)];
    const style: Style = {};
    for (const rules of [defaultRules, pageRules])
      for (const selector of selectors) Object.assign(style, rules.get(selector));
    return Object.assign(style, readDeclarations(element.getAttribute('style') ?? ''));
  };
}
