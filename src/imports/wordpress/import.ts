import { counted } from '../../lib/wording';
import { blogPath, feedPath } from '../../site/blog/addresses';
import type { Importer } from '../importer';
import { importPosts, type PostOptions } from '../posts/import-posts';
import { readExport } from './read-export';
import { isPost, type Survey, survey } from './survey';
import { toPost } from './to-post';
import { openUploads } from './uploads';

/** The lists and feeds that WordPress makes by itself. */
function archiveRedirects({ base, days }: Survey) {
  const dates = [...days].flatMap((day) => (/^\d{4}-\d\d-\d\d$/.test(day) ? [day.slice(0, 4), day.slice(0, 7)] : []));
  const rows = [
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

  const library = [...site.attachments.values()].flatMap(({ url, parent, isPrivate }) => {
    const file = uploads.fileAt(url);
    if (!file && run.extra) leftOut(url, `It is not in ${run.extra.name}.`);
    return file ? { ...file, isPublic: !isPrivate && (!Number(parent) || site.publicIds.has(parent)) } : [];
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
