import type { ReactNode } from 'react';
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import type { Shared } from '../content/content';
import {
  defaultLanguage,
  inLanguage,
  languagesOfForms,
  withoutDocuments,
  wordsIn,
} from '../content/languages/languages';
import type { BlockData } from '../content/parts';
import { blocks } from './blocks';
import { ListNumberContext, listNumberAt } from './blog/article-list';
import { type Assets, SiteContext, type SiteView } from './context';
import { type PageParts, PagePartsContext } from './islands/page-parts';
import type { PageMeta } from './seo/head';
import { Document } from './shell/document';
import { withLinkLanguages } from './shell/link-languages';
import { IsFirstBlockContext } from './ui/heading';
import { MeasuredNotes } from './ui/measured';

type PageOptions = Pick<SiteView, 'path'> & Partial<Pick<SiteView, 'lang' | 'query' | 'articles' | 'search'>>;

export function createSiteView(shared: Shared, assets: Assets, options: PageOptions): SiteView {
  const { path, lang = defaultLanguage, query = {}, articles = [], search } = options;
  // Every page reads which languages there are, and must not be rendered again whenever a translated document changes.
  const [words, languages] = [wordsIn(shared, lang), shared.languages && withoutDocuments(shared.languages)];
  const formLanguages = languagesOfForms(shared);
  return { ...inLanguage(shared, lang), words, languages, formLanguages, assets, path, lang, query, articles, search };
}

function newPageParts(): PageParts {
  let islands = 0;
  return {
    dialogs: new Set(),
    forms: [],
    renderIsland(island) {
      const prefix = `i${++islands}`;
      return { prefix, html: renderToString(island, { identifierPrefix: prefix }) };
    },
  };
}

export function renderDocument(view: SiteView, meta: PageMeta, body: ReactNode, scriptless = false): string {
  const markup = renderToStaticMarkup(
    <SiteContext value={view}>
      <PagePartsContext value={newPageParts()}>
        <Document meta={meta} scriptless={scriptless}>
          {body}
        </Document>
      </PagePartsContext>
    </SiteContext>,
  );
  return `<!doctype html>${withLinkLanguages(markup, view)}`;
}

export const renderBlocks = (view: SiteView, meta: PageMeta, data: BlockData[]) =>
  renderDocument(
    view,
    meta,
    <>
      {data.map((block, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the list is rendered once
        <IsFirstBlockContext key={index} value={index === 0}>
          <ListNumberContext value={listNumberAt(data, index)}>
            <blocks.Any {...block} />
          </ListNumberContext>
        </IsFirstBlockContext>
      ))}
      <MeasuredNotes ids={meta.quotedClaims} className="page-width py-8" />
    </>,
    data.some(({ type }) => blocks.find(type)?.scriptless),
  );

/** Only these blocks, for a script that puts parts of them into the page that it has. */
export const renderBlocksAlone = (view: SiteView, data: BlockData[]) =>
  data
    .map((block) =>
      renderToStaticMarkup(
        <SiteContext value={view}>
          <blocks.Any {...block} />
        </SiteContext>,
      ),
    )
    .join('');
