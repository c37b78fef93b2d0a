import type { ComponentType } from 'react';
import { onDemand } from '../../desk/ui/on-demand';
import type { KindName } from '../summary';
import type { NewDocumentProps } from './body';

// The dialogs load on demand, so that a list screen does not download their parsers and schemas.

export const newDialogs: Partial<Record<KindName, ComponentType<NewDocumentProps>>> = {
  forms: onDemand(() => import('./forms-and-jobs/new-form')),
  jobs: onDemand(() => import('./forms-and-jobs/new-job')),
  articles: onDemand(() => import('./article-editor/new-article')),
  pages: onDemand(() => import('./page-editor/new-page')),
  translations: onDemand(() => import('./translation/new-translation')),
};

/** For a kind that has no dialog of its own. */
export const CopyDialog = onDemand(() => import('./copy-dialog'));
