import { createContext, type ReactNode, use } from 'react';
import { queryString, request, useReading } from '../../desk/ui/api';
import { useSession } from '../../desk/ui/session';
import { Loaded } from '../../desk/ui/states';
import type { EditorSite, OpenDocument } from '../contract';

const EditorSiteContext = createContext({} as EditorSite);

/** Shows its children once the site has been read. Every body and every list is inside one. */
export function WithEditorSite({ children }: { children: ReactNode }) {
  const reading = useReading<EditorSite>('editor/site');
  if (!reading.data) return <Loaded reading={reading}>{() => null}</Loaded>;
  return <EditorSiteContext value={reading.data}>{children}</EditorSiteContext>;
}

export const useEditorSite = () => use(EditorSiteContext);

/** Whose unsent work this browser keeps. */
export const useOwner = () => useSession().me.id ?? 'token';

export const readDocument = (file: string) => request<OpenDocument>(`editor/document?${queryString({ file })}`);

export const editPath = (file: string) => `/edit/${file}`;
