import { type Data, sameData, textIn } from '../../content/data';
import { redirectsFile } from '../../content/kinds/redirects';
import { type Editor, publishedNow } from '../../documents/editor';
import { hashAt, versionUrl } from '../../documents/media-library';
import { listDrafts } from '../../documents/queries/drafts';
import { listSchedules } from '../../documents/queries/schedules';
import { groupBy } from '../../lib/group-by';
import { perObject } from '../../lib/memo';
import { undoubleBraces } from '../../lib/placeholders';
import { mayPublishInBulk } from './publish';
import { listImported } from './queries';
import { type ToDo, toDosIn } from './to-do';

const shown = { groups: 30, posts: 3 };

const isEmpty = perObject((data: Data) => sameData(data.body, [{ type: 'paragraph' }]));

/** What is left to do for the imported drafts. A draft that is published, scheduled or discarded leaves the list. */
export async function remainingWork(editor: Editor) {
  const { content } = editor.store;
  const rows = new Map((await listImported(content)).map((row) => [row.document, row]));
  const scheduled = new Set((await listSchedules(content)).map(({ path }) => path));
  const [drafts, published] = [await listDrafts(content), await publishedNow(editor)];
  const posts = drafts
    .flatMap((draft) => {
      const [row, file, toDos] = [rows.get(draft.document), draft.path, toDosIn(draft.data)];
      if (!row || scheduled.has(file)) return [];
      const inBulk = mayPublishInBulk(row, draft, published) && !isEmpty(draft.data);
      const why = file.startsWith('pages/')
        ? 'Page'
        : !row.was_public
          ? 'Was not public'
          : isEmpty(draft.data)
            ? 'Has no text'
            : 'Edited here';
      const link = { file, title: undoubleBraces(textIn(draft.data, 'title') || file) };
      return {
        link,
        toDos,
        inBulk,
        why,
        isLive: file in published.sources,
        date: textIn(draft.data, 'published') ?? '',
      };
    })
    .sort((a, b) => b.date.localeCompare(a.date));

  async function groupsOf(kind: ToDo['kind']) {
    const uses = posts.flatMap(({ link, toDos }) =>
      toDos.flatMap((toDo) => (toDo.kind === kind ? { ...toDo, link } : [])),
    );
    const groups = [...groupBy(uses, ({ group }) => group)];
    const first = groups.slice(0, shown.groups).map(async ([group, all]) => {
      const links = [...new Set(all.map(({ link }) => link))];
      const hash = kind === 'alt text' && (await hashAt(editor, group));
      return {
        group,
        text: all.find(({ text }) => text)?.text ?? '',
        next: all[0].next,
        thumbnail: hash ? versionUrl(group.slice(1), hash, 480) : undefined,
        posts: links.slice(0, shown.posts),
        morePosts: Math.max(links.length - shown.posts, 0),
      };
    });
    return { total: groups.length, groups: await Promise.all(first) };
  }

  const settled = posts.filter(({ inBulk, toDos }) => inBulk && !toDos.length);
  return {
    hasImported: rows.size > 0,
    altText: await groupsOf('alt text'),
    shortcodes: await groupsOf('shortcode'),
    missing: await groupsOf('missing'),
    ready: settled.flatMap(({ link, isLive }) => (isLive ? [] : link)),
    /** Published, with a draft that has links which led nowhere, or a later import's changes. */
    behind: settled.flatMap(({ link, isLive }) => (isLive ? link : [])),
    byHand: [
      ...(rows.size && drafts.some(({ path }) => path === redirectsFile)
        ? [{ file: redirectsFile, title: 'Redirects', why: 'Has a draft' }]
        : []),
      ...posts.flatMap(({ link, inBulk, isLive, why }) => (inBulk || isLive ? [] : { ...link, why })),
    ],
  };
}
