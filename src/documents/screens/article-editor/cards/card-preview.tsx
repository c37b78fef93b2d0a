import { withShortClaims } from '../../../../content/articles/fill-in';
import { piecesOf } from '../../../../content/articles/pieces';
import type { RichNode } from '../../../../content/rich-text/schema';
import { ArticleBody } from '../../../../site/blog/body/article-body';
import { SiteContext, type SiteView } from '../../../../site/context';
import { useEditorSite } from '../../site';
import { isCard, problemIn } from './card';

/** Leaves out the cards inside a card that cannot be drawn yet. */
const finished = (node: RichNode): RichNode => ({
  ...node,
  content: node.content?.filter((child) => !isCard(child) || !problemIn(child)).map(finished),
});

/** Renders a card with the site's own components. */
export function CardPreview({ card }: { card: RichNode }) {
  const { shared, assets, articles, placeholders } = useEditorSite();
  const body = piecesOf([finished(card)], withShortClaims(placeholders));
  // With `pictures` empty, each picture loads straight from the media library, which also has unpublished ones.
  const site = {
    ...shared,
    words: shared.words.en,
    lang: 'en',
    path: '/',
    query: {},
    articles,
    assets: { ...assets, pictures: {} },
  } as SiteView;
  return (
    <div inert className="mt-1 whitespace-normal">
      <SiteContext value={site}>
        <ArticleBody body={body} resources={articles} />
      </SiteContext>
    </div>
  );
}
