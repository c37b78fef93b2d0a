import { createContext, type ReactNode, use } from 'react';
import type { EditorSite, OpenDocument } from '../../../editor/contract';
import { queryOf, request, useReading } from '../api';
import { Ready } from '../parts/states';
import { useSession } from '../session';

const EditorSiteContext = createContext({} as EditorSite);

/** Shows its children once the site has been read. Every body and every list is inside one. */
export function WithEditorSite({ children }: { children: ReactNode }) {
  const reading = useReading<EditorSite>('editor/site');
  if (!reading.data) return <Ready reading={reading}>{() => null}</Ready>;
  return <EditorSiteContext value={reading.data}>{children}</EditorSiteContext>;
}

export const useEditorSite = () => use(EditorSiteContext);

/** Whose unsent work this browser keeps. */
export const useOwner = () => useSession().me.id ?? 'token';

export const readDocument = (file: string) => request<OpenDocument>(`editor/document?${queryOf({ file })}`);

export const editPath = (file: string) => `/edit/${file}`;
