import { createContext, type ReactElement } from 'react';

/** What one page gathers while the server renders it. The editor's preview has none. */
export interface PageParts {
  /** Renders an island as a root of its own, as the browser will. */
  renderIsland(island: ReactElement): { html: string; prefix: string };
  /** The forms that a button on the page opens. */
  dialogs: Set<string>;
}

export const PagePartsContext = createContext<PageParts | undefined>(undefined);
