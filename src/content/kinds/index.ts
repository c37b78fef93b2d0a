import type { Kind } from '../kind';
import { announcement } from './announcement';
import { articleEnding } from './article-ending';
import { articles } from './articles';
import { authors } from './authors';
import { brand } from './brand';
import { claims } from './claims';
import { duties } from './duties';
import { forms } from './forms';
import { jobs } from './jobs';
import { lists } from './lists';
import { menus } from './menus';
import { pages } from './pages';
import { productFacts } from './product-facts';
import { redirects } from './redirects';
import { salesForms } from './sales-forms';
import { scenarios } from './scenarios';
import { tags } from './tags';
import { translations } from './translations';
import { trialKit } from './trial-kit';
import { unconfirmed } from './unconfirmed';
import { unopenedLinks } from './unopened-links';
import { vendor } from './vendor';
import { words } from './words';

/** Every kind of document, in the order of reading: a kind may use the placeholders of those before it. */
export const kinds = {
  vendor,
  brand,
  claims,
  words,
  menus,
  announcement,
  salesForms,
  lists,
  forms,
  jobs,
  scenarios,
  duties,
  productFacts,
  trialKit,
  pages,
  tags,
  authors,
  articleEnding,
  articles,
  unopenedLinks,
  unconfirmed,
  redirects,
  translations,
} satisfies Record<string, Kind<unknown>>;
