import { type ComponentType, createElement, type ReactNode } from 'react';
import { components, slugsIn } from '../../../content/articles/components';
import type { ArticleSummary } from '../../../content/articles/library';
import type { Part, Piece } from '../../../content/articles/pieces';
import { Video } from '../../ui/video';
import { ArticleTabs } from './article-tabs';
import { Bars } from './bars';
import { Checklist } from './checklist';
import { DatasheetBanner } from './datasheet-banner';
import { Flow } from './flow';
import { Code, Illustration, Note, Resources, Table, Unbroken } from './frames';
import { Layers } from './layers';
import { Timeline } from './timeline';

/** The React component for each custom tag in an article. `check-body.ts` has already validated the props. */
const articleComponents = {
  Bars,
  Checklist,
  Code,
  DatasheetBanner,
  Flow,
  Layers,
  Note,
  Picture: Illustration,
  Table,
  Tabs: ArticleTabs,
  Timeline,
  Unbroken,
  Video,
} as unknown as Record<string, ComponentType<Record<string, unknown>>>;

const typeOf = (tag: string) => articleComponents[tag] ?? tag;

const isStandalone = (piece?: Piece) => typeof piece === 'object' && components.get(piece.tag)?.outermost;

/** Groups consecutive pieces for a `.prose` wrapper. A standalone component gets its own group, with no wrapper. */
function groupProse(body: Piece[]): Piece[][] {
  const runs: Piece[][] = [];
  for (const piece of body) {
    const run = runs.at(-1);
    if (run && !isStandalone(run[0]) && !isStandalone(piece)) run.push(piece);
    else runs.push([piece]);
  }
  return runs;
}

export function ArticleBody({ body, resources }: { body: Piece[]; resources: ArticleSummary[] }) {
  const renderAll = (pieces: Piece[] = []) => pieces.map(renderPiece);

  function renderPiece(piece: Piece, key: number): ReactNode {
    if (typeof piece === 'string') return piece;
    const { tag, props, children } = piece;
    if (tag === 'Resources') {
      const articles = slugsIn(props?.slugs).flatMap((slug) => resources.find((other) => other.slug === slug) ?? []);
      return articles.length > 0 && <Resources key={key} articles={articles} />;
    }
    if (components.get(tag)?.holds || tag === 'Checklist') {
      const parts = (children as Part[]).map((part, key) => ({
        ...part.props,
        key,
        children: renderAll(part.children),
      }));
      return createElement(typeOf(tag), { ...props, key, parts });
    }
    const { align, ...others } = props ?? {};
    const style = align ? { textAlign: align } : undefined;
    return createElement(typeOf(tag), { ...others, key, style }, children && renderAll(children));
  }

  return groupProse(body).map((run, key) =>
    isStandalone(run[0])
      ? renderPiece(run[0] as Part, key)
      : createElement('div', { key, className: 'prose' }, renderAll(run)),
  );
}
