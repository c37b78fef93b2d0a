import { liveArticles } from '../content/articles/library';
import type { Content } from '../content/content';
import type { Sources } from '../content/data';
import { withTranslations } from '../content/languages/translate';
import type { Memoize } from '../content/read-content';
import type { Placeholders } from '../lib/placeholders';
import { blocks } from '../site/blocks';
import type { Appearance } from './appearance';
import { createLinkCheck } from './check-pages';
import { withRevisions } from './form-revisions';
import { linkedPaths } from './linked-paths';
import { renderPages } from './render-pages';
import { siteFiles } from './site-files';
import { isMedia } from './snapshot';

/** The inputs to rendering that do not depend on the time. */
export interface RenderInputs {
  sources: Sources;
  placeholders: Placeholders;
  appearance: Appearance;
  memoize: Memoize;
}

/** Renders the site as it will be at `time`. `documents` must have been read for that same time. */
export function renderSite(
  documents: Content,
  time: number,
  { sources, placeholders, appearance, memoize }: RenderInputs,
) {
  const content = withTranslations(
    { ...documents, forms: withRevisions(documents.forms) },
    placeholders,
    blocks.schema,
  );
  const live = liveArticles(content.articles, time);
  const { rendered, waiting, faults: pageFaults } = renderPages(content, live, appearance.assets, memoize);
  const generated = siteFiles(content, live, rendered, appearance);
  const library = Object.keys(sources).flatMap((file) => (isMedia(file) ? `/${file}` : []));
  const files = [...Object.keys(generated), ...library];
  const links = createLinkCheck(content, rendered, files);
  const linked = linkedPaths(content, rendered, links);
  return { content, live, rendered, waiting, pageFaults, generated, files, links, linked };
}

export type RenderedSite = ReturnType<typeof renderSite>;
