import { createContext, type ReactNode, use } from 'react';
import { queryOf, request, useReading } from '../../desk/ui/api';
import { useSession } from '../../desk/ui/session';
import { Ready } from '../../desk/ui/states';
import type { EditorSite, OpenDocument } from '../contract';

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
