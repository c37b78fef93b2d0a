import type { z } from 'zod';
import { group, line, list } from '../fields';
import { yamlFile } from '../kind';

export const tagLimits = { length: 40, count: 2000 };

/** Articles are in English and name their tags as written, so no tag is translated. */
const tagLine = (help?: string) => line('Tag', { max: tagLimits.length, untranslated: true, help });

/** One of the site's tags, in another document. */
export const tagName = (help?: string) => tagLine(help).meta({ of: 'tags' });

const schema = group('Tags', {
  tags: list('Tags, in the order of the filter', tagLine(), { max: tagLimits.count }).refine(
    (tags) => new Set(tags).size === tags.length,
    'names a tag twice',
  ),
  offBlog: list('Tags that keep an article off the blog', tagLine().meta({ among: 'tags' }), { min: 0 })
    .meta({ description: 'For news, advisories and the like. A page shows them with an Articles block.' })
    .optional(),
}).superRefine(({ tags, offBlog = [] }, context) => {
  for (const [at, tag] of offBlog.entries())
    if (!tags.includes(tag))
      context.addIssue({ code: 'custom', path: ['offBlog', at], message: `"${tag}" is not one of the tags above` });
});

export type Tags = z.output<typeof schema>;

export const tags = {
  ...yamlFile('Tags', 'tags.yaml', schema),
  help: 'What articles are filed under, and which of them stay off the blog',
};

/** The tag that keeps an article off the blog, if one does. */
export const offBlogTag = (article: { tags: string[] }, { offBlog }: Pick<Tags, 'offBlog'>) =>
  article.tags.find((tag) => offBlog?.includes(tag));

export const noSuchTag = (tag: string, { tags }: Tags) =>
  `there is no tag "${tag}". Add it to tags.yaml (Settings › Tags), or choose from: ${tags.join(', ')}`;
