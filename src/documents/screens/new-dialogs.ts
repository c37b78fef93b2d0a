import type { ComponentType } from 'react';
import { onDemand } from '../../desk/ui/on-demand';
import type { KindName } from '../summary';
import type { NewDocumentProps } from './body';

// All load on demand, so that a list does not download the parsers and schemas that these need.

export const newDialogs: Partial<Record<KindName, ComponentType<NewDocumentProps>>> = {
  forms: onDemand(() => import('./forms-and-jobs/new-form')),
  jobs: onDemand(() => import('./forms-and-jobs/new-job')),
  articles: onDemand(() => import('./article-editor/new-article')),
  pages: onDemand(() => import('./page-editor/new-page')),
  translations: onDemand(() => import('./translation/new-translation')),
};

/** For a kind that has no dialog of its own. */
export const CopyDialog = onDemand(() => import('./copy-dialog'));
