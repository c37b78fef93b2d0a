import { type ComponentType, lazy } from 'react';
import type { KindName } from '../contract';
import type { NewDocumentProps } from './body';

// All are lazy, so that a list does not download the parsers and schemas that these need.

export const newDialogs: Partial<Record<KindName, ComponentType<NewDocumentProps>>> = {
  forms: lazy(() => import('./forms-and-jobs/new-form')),
  jobs: lazy(() => import('./forms-and-jobs/new-job')),
  articles: lazy(() => import('./article-editor/new-article')),
  pages: lazy(() => import('./page-editor/new-page')),
  translations: lazy(() => import('./translation/new-translation')),
};

/** For a kind that has no dialog of its own. */
export const CopyDialog = lazy(() => import('./copy-dialog'));
