import type { Omission } from './report';
import type { Style } from './styles';

const omitted: [Omission, string][] = [
  ['comment', '[style*="mso-element:comment"]:not([style*="comment-list"]), comment'],
  ['deletion', '.msoDel, del[cite^="mailto:"], .TrackChangeTextDeletion'],
  ['equation', 'math, mjx-container, .katex, .mwe-math-element, .MathJax, .EquationPlaceholderText'],
  ['media', 'video, audio, iframe[src*="youtube"], iframe[src*="vimeo"]'],
  ['object', 'iframe, object, embed'],
  ['missingPicture', 'v\\:imagedata'],
  ['drawing', 'svg, canvas'],
  ['field', 'input:not([type=checkbox]), select, textarea'],
];
const anyOmitted = omitted.map(([, selector]) => selector).join();

/** Names an element that an article cannot hold, or that is no part of the finished document. */
export const omissionOf = (element: Element) =>
  element.matches(anyOmitted) ? omitted.find(([, selector]) => element.matches(selector))?.[0] : undefined;

/** Icons, pixels that track readers, and pictures that stand for a checkbox. */
const decoration =
  'svg[aria-hidden=true], :is(a, button) svg, img[width="1"], img[width="0"], img[aria-roledescription=checkbox]';

/** Word lines up an uneven table with a row or a cell of no size. */
const spacer = 'tr[height="0"], td[width="0"]:empty';

export const isUnseen = (element: Element, style: Style) =>
  style.display === 'none' ||
  style.visibility === 'hidden' ||
  style['mso-hide'] === 'all' ||
  style['mso-special-character'] === 'comment' ||
  /^rect\([01](px)?[, ]+[01]\D/.test(style.clip ?? '') ||
  element.matches(`[hidden], input[type=hidden], ${decoration}, ${spacer}`);
