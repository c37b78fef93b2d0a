import { useSuspenseQuery } from '@tanstack/react-query';
import { createContext, type ReactNode, use } from 'react';
import { api, type Outputs, useApi } from '../../desk/ui/api';
import { useSession } from '../../desk/ui/session';
import { ScreenLoading } from '../../desk/ui/states';

const EditorSiteContext = createContext({} as Outputs['drafts']['site']);

/** Provides the site's data, and renders its children once that has loaded. Every editor and list is inside one. */
export function WithEditorSite({ children }: { children: ReactNode }) {
  const result = useApi(api.drafts.site, {});
  if (!result.data) return <ScreenLoading error={result.error} />;
  return <EditorSiteContext value={result.data}>{children}</EditorSiteContext>;
}

export const useEditorSite = () => use(EditorSiteContext);

/**
 * Returns what only previews need: the site's stylesheet and the remaining shared documents. It suspends while loading.
 */
export const usePreviewData = () => useSuspenseQuery(api.drafts.previewData.queryOptions()).data;

/** The id under which this browser stores the current user's unsaved text. */
export const useBackupOwner = () => useSession().me.id ?? 'token';

export const readDocument = (file: string) => api.drafts.read.call({ file });

export const editPath = (file: string) => `/edit/${file}`;
