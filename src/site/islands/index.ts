import type { ComponentType } from 'react';

/** Lazy loaders for the islands, keyed by the `name` prop of `<Island>`. Each island is a separate chunk. */
export const islands: Record<string, () => Promise<ComponentType<never>>> = {
  form: () => import('../lead-form/live-form').then((module) => module.LiveForm),
  tour: () => import('../tour/replay').then((module) => module.Replay),
  'tour-request': () => import('../tour/demo-request').then((module) => module.DemoRequest),
  calculator: () => import('../calculator/calculator').then((module) => module.Calculator),
  deadlines: () => import('../reporting/deadline-tool').then((module) => module.DeadlineTool),
};
