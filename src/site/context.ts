import { createContext, useContext } from 'react';
import type { ArticleSummary } from '../content/articles/library';
import type { Shared } from '../content/content';
import { BadValue } from '../content/fault';
import { type Claim, worded } from '../content/kinds/claims';
import type { Words } from '../content/kinds/words';
import type { PictureFacts } from './ui/picture-sizes';

/** What the bundler made for the browser. */
export interface Assets {
  /** The whole stylesheet, which every page holds inline. */
  css: string;
  /** The address of the one script that every page loads. */
  script: string;
  font: string;
  /** The publisher adds this and what follows, and puts the brand's palette before `css`. */
  themeColour?: string;
  /** The facts of each picture in use, by its address. */
  pictures?: Record<string, PictureFacts>;
}

/** All that a block may know besides its props. Islands run in the browser too, and so get only props. */
export interface SiteView extends Omit<Shared, 'words'> {
  /** In the language of the page. */
  words: Words;
  lang: string;
  path: string;
  /** Empty, unless a block that names parameters in `readsQuery` is being rendered for one request. */
  query: Record<string, string>;
  /** In the order of the index. Only pages made of blocks are given them. */
  articles: ArticleSummary[];
  assets: Assets;
}

export const SiteContext = createContext<SiteView | undefined>(undefined);

export function useSite(): SiteView {
  const site = useContext(SiteContext);
  if (!site) throw new Error('useSite was called outside a page.');
  return site;
}

/** The document that a field names by its id. */
export function named<Value>(all: Record<string, Value>, id: string, kind: string): Value {
  if (Object.hasOwn(all, id)) return all[id] as Value;
  throw new BadValue(id, `there is no ${kind} "${id}". Choose one of: ${Object.keys(all).join(', ')}`);
}

/** Looks claims up by id. */
export function useClaims(): (id: string) => Claim {
  const { claims } = useSite();
  return (id) => worded(named(claims, id, 'claim'));
}
