import { createContext, useContext } from 'react';
import type { ArticleSummary } from '../content/articles/library';
import type { Shared } from '../content/content';
import { BadValue } from '../content/fault';
import { type Claim, withFigure } from '../content/kinds/claims';
import type { Words } from '../content/kinds/words';
import type { Search } from './blog/search';
import type { PictureInfo } from './ui/picture-sizes';

/** The bundler's output that pages refer to. */
export interface Assets {
  /** The whole stylesheet, which every page holds inline. */
  css: string;
  /** The URL of the main script, which every page loads. */
  script: string;
  font: string;
  /** Set at publish time, as is `pictures`. The brand's palette is prepended to `css` at the same time. */
  themeColour?: string;
  /** The id and dimensions of each picture in use, by URL. */
  pictures?: Record<string, PictureInfo>;
}

/** Everything that a block can read besides its props. Islands also run in the browser, so they get only props. */
export interface SiteView extends Omit<Shared, 'words'> {
  /** The interface text, in the language of the page. */
  words: Words;
  lang: string;
  path: string;
  /** The other languages that have each form, by its id. */
  formLanguages: Record<string, string[]>;
  /** Empty, except when the page is rendered for one request because a block declares `readsQuery`. */
  query: Record<string, string>;
  /** Set, like `query`, only for one request. */
  search?: Search;
  /** Sorted as on the blog index. */
  articles: ArticleSummary[];
  assets: Assets;
}

export const SiteContext = createContext<SiteView | undefined>(undefined);

export function useSite(): SiteView {
  const site = useContext(SiteContext);
  if (!site) throw new Error('useSite was called outside a page.');
  return site;
}

/** Looks up a document by the id in a field. An unknown id throws an error that lists the valid ones. */
export function findById<Value>(all: Record<string, Value>, id: string, kind: string): Value {
  if (Object.hasOwn(all, id)) return all[id] as Value;
  throw new BadValue(id, `there is no ${kind} "${id}". Choose one of: ${Object.keys(all).join(', ')}`);
}

/** Looks claims up by id. */
export function useClaims(): (id: string) => Claim {
  const { claims } = useSite();
  return (id) => withFigure(findById(claims, id, 'claim'));
}
