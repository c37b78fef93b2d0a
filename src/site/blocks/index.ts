import { forOnePurpose, registry } from '../block';
import { articles } from './articles';
import { blogIndex } from './blog-index';
import { calculator } from './calculator';
import { callToAction } from './call-to-action';
import { cards } from './cards';
import { caseStudies } from './case-studies';
import { credentials } from './credentials';
import { datasheet } from './datasheet';
import { faq } from './faq';
import { figures } from './figures';
import { form } from './form';
import { gallery } from './gallery';
import { hero } from './hero';
import { incidentReporting } from './incident-reporting';
import { integrations } from './integrations';
import { jobs } from './jobs';
import { leaders } from './leaders';
import { legal } from './legal';
import { links } from './links';
import { logos } from './logos';
import { notFound } from './not-found';
import { packages } from './packages';
import { panels } from './panels';
import { pictureBlock } from './picture';
import { points } from './points';
import { productAnswers } from './product-answers';
import { prose } from './prose';
import { quotes } from './quotes';
import { rows } from './rows';
import { sendHome } from './send-home';
import { split } from './split';
import { statements } from './statements';
import { steps } from './steps';
import { subscribe } from './subscribe';
import { table } from './table';
import { tour } from './tour';
import { video } from './video';

/** Every block that a page may hold, in the order of the editor's gallery. */
export const blocks = registry('Block', [
  hero,
  split,
  pictureBlock,
  video,
  prose,
  statements,
  points,
  steps,
  cards,
  rows,
  panels,
  gallery,
  table,
  figures,
  quotes,
  logos,
  faq,
  articles,
  packages,
  links,
  callToAction,
  form,
  subscribe,
  ...forOnePurpose([
    credentials,
    integrations,
    productAnswers,
    leaders,
    jobs,
    caseStudies,
    tour,
    calculator,
    incidentReporting,
    datasheet,
    legal,
    blogIndex,
    notFound,
    sendHome,
  ]),
]);
