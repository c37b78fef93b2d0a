import { listIn, unreadIn } from '../../../content/data';
import { api } from '../../../desk/ui/api';
import { readDocument } from '../site';

export interface NewTag {
  name: string;
  offBlog: boolean;
}

/**
 * Returns the site's spelling of a tag. If the site lacks it, it is added to the draft of the tags, which then goes live
 * with the first page or article that uses it.
 */
export async function addTag({ name, offBlog }: NewTag): Promise<string> {
  const { id, data, version } = await readDocument('tags.yaml');
  if (unreadIn(data)) throw new Error('Settings › Tags has a fault in its source. Fix it first.');
  const tags = listIn(data, 'tags').map(String);
  const known = tags.find((tag) => tag.toLowerCase() === name.toLowerCase());
  if (known) return known;
  const added = { tags: [...tags, name], ...(offBlog && { offBlog: [...listIn(data, 'offBlog'), name] }) };
  const saved = await api.drafts.save.call({ id, version, data: { ...data, ...added }, tab: `adding ${name}` });
  if (!saved.version)
    throw new Error(`Settings › Tags is open in another window. Close it, or add “${name}” there, and try again.`);
  return name;
}
