import { openLibrary } from '../content/articles/library';
import { type Content, sharedOf } from '../content/content';
import { announcementAt } from '../content/kinds/announcement';
import { withTranslations } from '../content/languages/translate';
import { openingsAt } from '../content/openings';
import type { Placeholders } from '../lib/placeholders';
import { blocks } from '../site/blocks';
import type { Appearance } from './appearance';
import { withRevisions } from './form-revisions';
import type { Render } from './job';
import { createLinks } from './links';
import { renderPages } from './render-pages';
import { siteFiles } from './site-files';
import { isMedia } from './snapshot';
import { subpagesOf } from './subpages';

/** The documents as they will be at `time`, with their translations. */
export function contentAt({ memo, timeZone }: Render, documents: Content, placeholders: Placeholders, time: number) {
  const { jobs, forms } = openingsAt(time, documents, memo);
  const announcement = announcementAt(time, documents.announcement, timeZone);
  const dated = { ...documents, announcement, jobs, forms: withRevisions(forms) };
  const content = withTranslations(dated, placeholders, blocks.schema, memo);
  const shared = memo('shared', Object.values(sharedOf(content)), () => sharedOf(content));
  return { content, shared, library: openLibrary(content, time, memo) };
}

/** Renders every page, and lists the other files and where links lead. */
export async function renderSite(render: Render, site: ReturnType<typeof contentAt>, appearance: Appearance) {
  const { memo, versions } = render;
  const { content, shared, library } = site;
  const { rendered, waiting, faults: pageFaults } = await renderPages(render, site, appearance);
  const subpages = subpagesOf(memo, rendered, content, library);
  const generated = siteFiles(memo, content, library, rendered, appearance.look);

  const media = [...versions.keys()].filter(isMedia);
  const shares = rendered.map(({ share }) => share?.address);
  const files = memo('files', [...shares, ...media, ...subpages.keys()], () => [
    ...subpages.keys(),
    ...Object.keys(generated),
    ...shares.filter((address) => address !== undefined),
    ...media.map((file) => `/${file}`),
  ]);
  const links = createLinks(memo, 'live', content, rendered, files);
  return { content, shared, library, rendered, waiting, pageFaults, generated, files, links, subpages };
}

export type RenderedSite = Awaited<ReturnType<typeof renderSite>>;
