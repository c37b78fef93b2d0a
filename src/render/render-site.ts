import { liveArticles } from '../content/articles/library';
import type { Content, Sources } from '../content/content';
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

/** What the site is made from, whatever the time. */
export interface RenderInputs {
  sources: Sources;
  placeholders: Placeholders;
  look: Appearance;
  remember: Memoize;
}

/** The site as it stands at `time`, from the documents as they read then. */
export function renderSite(read: Content, time: number, { sources, placeholders, look, remember }: RenderInputs) {
  const content = withTranslations({ ...read, forms: withRevisions(read.forms) }, placeholders, blocks.schema);
  const live = liveArticles(content.articles, time);
  const { rendered, waiting, faults: pageFaults } = renderPages(content, live, look.assets, remember);
  const generated = siteFiles(content, live, rendered, look);
  const library = Object.keys(sources).flatMap((file) => (isMedia(file) ? `/${file}` : []));
  const files = [...Object.keys(generated), ...library];
  const links = createLinkCheck(content, rendered, files);
  const linked = linkedPaths(content, rendered, links);
  return { content, live, rendered, waiting, pageFaults, generated, files, links, linked };
}

export type RenderedSite = ReturnType<typeof renderSite>;
