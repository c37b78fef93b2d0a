import type { Content } from '../content/content';
import type { Fault } from '../content/fault';
import { articleEnding } from '../content/kinds/article-ending';
import { noSuchTag } from '../content/kinds/tags';
import { textsIn } from '../content/map-texts';
import type { Links } from './links';

/** Checks the tag of each Articles block. A translated page has the tags of its original. */
export const checkListTags = ({ pages, tags }: Content): Fault[] =>
  Object.entries(pages).flatMap(([name, { blocks, translation }]) =>
    blocks.flatMap(({ type, tag }, at) =>
      translation || type !== 'articles' || typeof tag !== 'string' || tags.tags.includes(tag)
        ? []
        : { file: `pages/${name}.yaml`, field: ['blocks', at, 'tag'], message: noSuchTag(tag, tags) },
    ),
  );

/** Checks the default call to action even while no article shows it, so that its fault never stops a later article. */
export const checkArticleEnding = (content: Content, { faultOf }: Links): Fault[] =>
  textsIn(articleEnding.schema, content.articleEnding).flatMap(({ text, meta: { control }, field }) => {
    const message =
      control === 'link'
        ? faultOf(text)
        : control === 'form' && !Object.hasOwn(content.forms, text) && `there is no form "${text}"`;
    return message ? { file: articleEnding.files, field, message } : [];
  });
