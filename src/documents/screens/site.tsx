import { useSuspenseQuery } from '@tanstack/react-query';
import { createContext, type ReactNode, use } from 'react';
import { api, type Outputs, useApi } from '../../desk/ui/api';
import { useSession } from '../../desk/ui/session';
import { Loaded } from '../../desk/ui/states';

const EditorSiteContext = createContext({} as Outputs['drafts']['site']);

/** Shows its children once the site has been read. Every body and every list is inside one. */
export function WithEditorSite({ children }: { children: ReactNode }) {
  const result = useApi(api.drafts.site, {});
  if (!result.data) return <Loaded result={result}>{() => null}</Loaded>;
  return <EditorSiteContext value={result.data}>{children}</EditorSiteContext>;
}

export const useEditorSite = () => use(EditorSiteContext);

/** The site's stylesheet, and the documents that only pages show. The component suspends until they have loaded. */
export const usePreviewData = () => useSuspenseQuery(api.drafts.previewData.queryOptions()).data;

/** Whose unsent work this browser keeps. */
export const useOwner = () => useSession().me.id ?? 'token';

export const readDocument = (file: string) => api.drafts.open.call({ file });

export const editPath = (file: string) => `/edit/${file}`;
