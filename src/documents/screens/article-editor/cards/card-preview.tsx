import type { Root } from 'mdast';
import { useMemo } from 'react';
import { fillIn, withShortClaims } from '../../../../content/articles/fill-in';
import { piecesOf } from '../../../../content/articles/pieces';
import { rewrite } from '../../../../content/articles/syntax';
import { fill } from '../../../../lib/placeholders';
import { ArticleBody } from '../../../../site/blog/body/article-body';
import { SiteContext, type SiteView } from '../../../../site/context';
import { useEditorSite } from '../../site';
import { type Card, isCard, problemIn } from './card';

/** Renders a card with the site's own components. */
export function CardPreview({ card }: { card: Card }) {
  const { shared, assets, articles, placeholders } = useEditorSite();
  const body = useMemo(() => {
    const values = withShortClaims(placeholders);
    const tree: Root = { type: 'root', children: [structuredClone(card)] };
    rewrite(tree, (node) => {
      if (isCard(node) && problemIn(node)) return [];
      return node.type === 'text' ? { ...node, value: fill(node.value, values) } : node;
    });
    fillIn(tree, values, () => {});
    return piecesOf(tree);
  }, [card, placeholders]);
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
