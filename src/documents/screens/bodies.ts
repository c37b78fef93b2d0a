import { type ComponentType, lazy } from 'react';
import type { KindName } from '../contract';
import type { BodyProps } from './body';

/** Give each as a `lazy()` component, so that only those who open it download it. */
const bodies: Partial<Record<KindName, ComponentType<BodyProps>>> = {
  forms: lazy(() => import('./forms-and-jobs/form-body')),
  jobs: lazy(() => import('./forms-and-jobs/job-body')),
  articles: lazy(() => import('./article-editor/article-editor')),
  brand: lazy(() => import('./brand/brand-body')),
  pages: lazy(() => import('./page-editor/page-body')),
  translations: lazy(() => import('./translation/translation-body')),
  redirects: lazy(() => import('./redirects-body')),
};

/** For a kind with no editor of its own. Its fields are drawn from its schema. */
const schemaBody = lazy(() => import('./fields/schema-body'));

export const bodyFor = (kind: KindName) => bodies[kind] ?? schemaBody;
