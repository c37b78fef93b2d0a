import type { ComponentType } from 'react';
import { onDemand } from '../../desk/ui/on-demand';
import type { KindName } from '../summary';
import type { BodyProps } from './body';

/** Give each with `onDemand`, so that only those who open it download it. */
const bodies: Partial<Record<KindName, ComponentType<BodyProps>>> = {
  forms: onDemand(() => import('./forms-and-jobs/form-body')),
  jobs: onDemand(() => import('./forms-and-jobs/job-body')),
  articles: onDemand(() => import('./article-editor/article-editor')),
  brand: onDemand(() => import('./brand/brand-body')),
  pages: onDemand(() => import('./page-editor/page-body')),
  translations: onDemand(() => import('./translation/translation-body')),
  redirects: onDemand(() => import('./redirects-body')),
};

/** For a kind with no editor of its own. Its fields are drawn from its schema. */
const schemaBody = onDemand(() => import('./fields/schema-body'));

export const bodyFor = (kind: KindName) => bodies[kind] ?? schemaBody;
