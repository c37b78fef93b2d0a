import type { ComponentType } from 'react';
import { onDemand } from '../../desk/ui/on-demand';
import type { KindName } from '../summary';
import type { BodyProps } from './body';
import { loadRichText } from './fields/load-rich-text';

/** These open only once their formatted fields can take keys, since typing would be lost until then. */
const withRichText = async <Module>(body: Promise<Module>) => (await Promise.all([body, loadRichText()]))[0];

/** The editor of each kind of document. Wrap each in `onDemand`, so that it is downloaded only when it is opened. */
const bodies: Partial<Record<KindName, ComponentType<BodyProps>>> = {
  forms: onDemand(() => import('./forms-and-jobs/form-body')),
  jobs: onDemand(() => withRichText(import('./forms-and-jobs/job-body'))),
  articles: onDemand(() => import('./article-editor/article-editor')),
  announcement: onDemand(() => import('./announcement-body')),
  brand: onDemand(() => import('./brand/brand-body')),
  pages: onDemand(() => withRichText(import('./page-editor/page-body'))),
  translations: onDemand(() => import('./translation/translation-body')),
  redirects: onDemand(() => import('./redirects-body')),
};

/** The editor for every other kind. It generates its fields from the kind's schema. */
const schemaBody = onDemand(() => import('./fields/schema-body'));

export const bodyFor = (kind: KindName) => bodies[kind] ?? schemaBody;
