import type { Mark } from 'prosemirror-model';
import { isSafeLink } from '../../../../content/fields';
import { richText } from '../../../../content/rich-text/schema';
import type { Report } from './report';

/** Addresses that only pass a visitor on, and the parameters that may hold the real one. */
const redirect =
  /^https?:\/\/((www\.)?google\.com\/url|[\w.-]+\.safelinks\.protection\.(outlook\.com|office365\.us)\/[\w/-]*|l\.facebook\.com\/l\.php)\?/i;
const targetParameters = ['q', 'url', 'u'];

const intoSource =
  /^(#|$|https:\/\/docs\.google\.com\/document\/[^#]*#(heading|bookmark|id)=|(file|applewebdata|bookmark):[^#]*#_|bookmark:)/i;

function withoutRedirects(href: string): string {
  // A link in a forwarded mail has been wrapped more than once.
  for (let layers = 0; layers < 5 && redirect.test(href); layers++) {
    const { searchParams } = new URL(href);
    href = targetParameters.map((name) => searchParams.get(name)).find(Boolean) ?? href;
  }
  return href;
}

/** Returns the mark for a link, unless it is unsafe or leads to a place in the source document. */
export function readLink(link: Element, report: Report): Mark | undefined {
  const href = withoutRedirects(link.getAttribute('href')?.trim() ?? '');
  if (intoSource.test(href)) return;
  if (isSafeLink(href)) return richText.mark('link', { href });
  report.leftOut('link');
}
