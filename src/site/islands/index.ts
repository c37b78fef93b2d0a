import type { ComponentType } from 'react';

/** Every island, by the name that `<Island>` gives it. Each becomes a chunk of its own. */
export const islands: Record<string, () => Promise<ComponentType<never>>> = {
  form: () => import('../lead-form/live-form').then((module) => module.LiveForm),
  tour: () => import('../tour/replay').then((module) => module.Replay),
  'tour-request': () => import('../tour/request').then((module) => module.Request),
  calculator: () => import('../calculator/calculator').then((module) => module.Calculator),
  deadlines: () => import('../reporting/deadline-tool').then((module) => module.DeadlineTool),
  search: () => import('../blog/index/article-index').then((module) => module.ArticleIndex),
};
