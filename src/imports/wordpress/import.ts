import { basename } from 'node:path/posix';
import { tagLimits } from '../../content/kinds/tags';
import { slugOf } from '../../lib/slug';
import { counted } from '../../lib/wording';
import { blogPath, feedPath } from '../../site/blog/addresses';
import type { Importer } from '../importer';
import { importPosts, type PostOptions } from '../posts/import-posts';
import { readExport } from './read-export';
import { isPost, type Survey, stemOf, survey } from './survey';
import { toPost } from './to-post';
import { openUploads } from './uploads';

/** The blog finds a tag by the slug of its name, so a term with any other slug needs a row of its own. */
const termRedirects = ({ terms, parentCategories }: Survey) =>
  [...terms].flatMap(([key, name]) => {
    const [taxonomy, slug = ''] = key.split('/');
    const tag = name.slice(0, tagLimits.length).trim();
    if (slug === 'uncategorized') return { from: `/category/${slug}`, to: blogPath };
    if (slugOf(tag) === slug || (taxonomy !== 'category' && taxonomy !== 'post_tag')) return [];
    const path = [slug];
    while (taxonomy === 'category' && path.length < 10 && parentCategories.get(`${path[0]}`))
      path.unshift(`${parentCategories.get(`${path[0]}`)}`);
    const to = `${blogPath}?tag=${encodeURIComponent(tag).replaceAll('*', '%2A')}`;
    return { from: `/${taxonomy === 'category' ? 'category' : 'tag'}/${path.join('/')}`, to };
  });

/** The lists and feeds that WordPress makes by itself. */
function archiveRedirects(site: Survey) {
  const { base, days } = site;
  const dates = [...days].flatMap((day) => (/^\d{4}-\d\d-\d\d$/.test(day) ? [day.slice(0, 4), day.slice(0, 7)] : []));
  const rows = [
    ...termRedirects(site),
    ...['/category/*', '/tag/*'].map((from) => ({ from, to: `${blogPath}?tag=*` })),
    ...['/author/*', '/page/*', ...new Set(dates.sort().map((date) => `/${date.replace('-', '/')}`))].map((from) => ({
      from,
      to: blogPath,
    })),
    ...['/feed', '/feed/*', '/?feed=rss2'].map((from) => ({ from, to: feedPath })),
  ].map(({ from, to }) => ({ from: base + from, to }));
  return base && base !== blogPath ? [{ from: base, to: blogPath }, ...rows] : rows;
}

export const importWordpress: Importer<PostOptions> = async (run) => {
  run.progress('Reading', 0);
  const site = await survey(run.source);
  const uploads = openUploads(site, run.extra);
  const leftOut = (where: string, what: string) => run.report({ outcome: 'left out', where, what });

  const library = [...site.attachments.values()].flatMap(({ id, url, parent, isPrivate }) => {
    const file = uploads.fileAt(url);
    if (!file && run.extra) leftOut(url, `It is not in ${run.extra.name}.`);
    const isPrivatelyUsed = [id, stemOf(basename(url))].some((each) => site.privateMentions.has(each));
    return file
      ? { ...file, isPublic: !isPrivate && !isPrivatelyUsed && (!Number(parent) || site.publicIds.has(parent)) }
      : [];
  });
  const counts = await importPosts(run, {
    hosts: [...site.hosts],
    async *posts() {
      for await (const entry of readExport(run.source)) if (isPost(entry)) yield toPost(entry, site);
    },
    fileAt: uploads.fileAt,
    library,
    redirects: archiveRedirects(site),
  });

  if (!run.extra && site.attachments.size)
    leftOut('Media', `${counted(site.attachments.size, 'file')}. Import again with the folder wp-content/uploads.`);
  if (run.extra && uploads.countUnused())
    leftOut(run.extra.name, `${counted(uploads.countUnused(), 'file')} that neither a post nor the media library has.`);
  if (site.comments) leftOut('Comments', `${counted(site.comments, 'comment')}. This site has none.`);
  for (const [type, count] of site.others)
    leftOut(
      type === 'nav_menu_item' ? 'Menus' : type,
      `${counted(count, 'item')}. Only posts, pages and media are imported.`,
    );
  return counts;
};
