import { decodeAddress, splitAddress } from '../content/addresses';
import type { Content } from '../content/content';
import type { LinkCheck } from './check-pages';
import type { RenderedPage } from './render-pages';

/** A link, and the document that contains it. */
export interface Link {
  file: string;
  href: string;
}

/** Every address on the site that a visitor is led to, each with one link that leads there. */
export function linkedPaths({ redirects, forms }: Content, pages: RenderedPage[], { destination }: LinkCheck) {
  // Later entries win, so that a redirect's target is attributed to redirects.csv even if a page links there too.
  const fileOf = new Map([
    ...pages.flatMap(({ file, outline }) => outline.links.map((href) => [href, file] as const)),
    ...Object.values(forms).flatMap(({ id, resource }) =>
      resource ? [[resource.href, `forms/${id}.yaml`] as const] : [],
    ),
    ...redirects.map(({ to }) => [to, 'redirects.csv'] as const),
  ]);
  return new Map<string, Link>(
    [...fileOf].map(([href, file]) => [decodeAddress(splitAddress(destination(href) ?? '').path), { file, href }]),
  );
}
