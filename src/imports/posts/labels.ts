import { articleLimits } from '../../content/articles/front-matter';
import { type Data, listIn, type Sources, textIn } from '../../content/data';
import { nameOf } from '../../content/document-name';
import { tagLimits, tags as tagsKind } from '../../content/kinds/tags';
import { authorIdOf, publishedNow } from '../../documents/editor';
import { amend, findDraft } from '../../documents/queries/drafts';
import { slugOf } from '../../lib/slug';
import { publishEdits } from '../../publishing/publishing';
import type { Changes } from '../../render/snapshot';
import { versionOf } from '../../render/version';
import type { ImportRun } from '../importer';
import { oneLine } from './html';
import type { Note, Post } from './post';
import { namesInUse } from './queries';

const plain = (text: string, most: number) => oneLine(text.replace(/[{}]/g, '')).slice(0, most).trim();
const tagsIn = (data?: Data) => listIn(data, 'tags').map(String);

/** "Incident Response" and "incident-response" are one tag, and "C" and "C++" are two. */
const tagKey = (tag: string) => tag.toLowerCase().replace(/[\s_-]+/g, ' ');

/** Matches the posts' tags and authors with this site's, and adds those that are new. */
export async function openLabels(run: ImportRun<unknown>) {
  const { sources } = await publishedNow(run);
  const known = new Map(tagsIn(sources[tagsKind.files]).map((tag) => [tagKey(tag), tag]));
  const authorFiles = Object.keys(sources).filter((file) => file.startsWith('authors/'));
  const authors = new Map(authorFiles.map((file) => [textIn(sources[file], 'name')?.toLowerCase(), nameOf(file)]));
  const taken = new Set([...authorFiles, ...(await namesInUse(run.store.content))]);
  const [newTags, newAuthors] = [new Set<string>(), new Map<string, string>()];
  const [usedTags, usedAuthors] = [new Set<string>(), new Set<unknown>()];

  function tagsOf(post: Post, note: Note): string[] {
    const tags = new Set<string>();
    for (const given of post.tags.map(oneLine)) {
      const tag = plain(given, tagLimits.length);
      if (tag && !known.has(tagKey(tag)) && known.size < tagLimits.count) {
        known.set(tagKey(tag), tag);
        newTags.add(tag);
      }
      const ours = tags.size < articleLimits.tags && known.get(tagKey(tag));
      if (!ours) note('left out', `The tag "${given}", as there are too many.`);
      else if (tag !== given) note('changed', `The tag "${given}" is now "${ours}".`);
      if (ours) tags.add(ours);
    }
    return [...tags];
  }

  function authorOf({ author = '' }: Post, note: Note): string | undefined {
    const name = plain(author, 100);
    if (/\S@\S/.test(name)) return void note('left out', 'Its author, whose name is a mail address.');
    if (!name || authors.has(name.toLowerCase())) return authors.get(name.toLowerCase());
    const slug = slugOf(name) ?? 'author';
    let id = slug;
    for (let count = 2; taken.has(`authors/${id}.yaml`); count++) id = `${slug}-${count}`;
    taken.add(`authors/${id}.yaml`);
    authors.set(name.toLowerCase(), id);
    newAuthors.set(id, name);
    return id;
  }

  /** Records what a document that is kept refers to. Nothing is added for a post that was edited or deleted here. */
  function use(data: Data) {
    for (const tag of tagsIn(data)) usedTags.add(tag);
    usedAuthors.add(data.author);
  }

  /** Visitors see neither a tag nor an author until an article has it, so they need not wait as drafts. */
  async function save() {
    const tags = [...newTags].filter((tag) => usedTags.has(tag));
    const people = [...newAuthors].filter(([id]) => usedAuthors.has(id));
    for (const tag of tags) run.report({ outcome: 'added', where: tag, what: 'A tag.' });
    for (const [id, name] of people)
      run.report({
        outcome: 'added',
        where: name,
        what: 'An author, with no role or photo.',
        file: `authors/${id}.yaml`,
      });
    const withTags = (data: Data = {}) => ({ ...data, tags: [...new Set([...tagsIn(data), ...tags])] });
    let live: Sources = sources;
    function edits(published: { sources: Sources }): Changes {
      live = published.sources;
      return {
        ...(tags.length > 0 && { [tagsKind.files]: withTags(live[tagsKind.files]) }),
        ...Object.fromEntries(people.map(([id, name]) => [`authors/${id}.yaml`, { name }])),
      };
    }
    if (!run.dryRun)
      await publishEdits(run.installation, run.store, authorIdOf(run.person), edits, async (trx) => {
        // Otherwise publishing a colleague's draft of the tags would take these away again.
        const [draft, before] = [tags.length > 0 && (await findDraft(trx, tagsKind.files)), live[tagsKind.files]];
        if (!draft) return;
        const base = draft.base === versionOf(before) ? versionOf(withTags(before)) : draft.base;
        await amend(trx, 'drafts', draft.document, { base, data: withTags(draft.data) });
      });
    return { tags: tags.length, authors: people.length };
  }

  return { tagsOf, authorOf, use, save };
}

export type Labels = Awaited<ReturnType<typeof openLabels>>;
