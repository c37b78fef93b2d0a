import { createContext, type ReactElement } from 'react';

/** State that is collected while the server renders one page. The editor's preview does not provide it. */
export interface PageParts {
  /** Renders an island as a separate React root, to match how the browser hydrates it. */
  renderIsland(island: ReactElement): { html: string; prefix: string };
  /** The ids of the forms that buttons on the page open. */
  dialogs: Set<string>;
  /** The id of each form that has been rendered so far. */
  forms: string[];
}

export const PagePartsContext = createContext<PageParts | undefined>(undefined);
