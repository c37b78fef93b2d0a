import type { RootContent } from 'mdast';
import { type ComponentType, createContext, use } from 'react';
import type { Format } from '../markdown/dialect';

/** What one stretch of rich text is for. */
interface Scope {
  file: string;
  format: Format;
  label: string;
  /** The whole body, the inside of a note or a tab, a checklist's lines, or a sentence, which has no toolbar. */
  size: 'article' | 'part' | 'list' | 'sentence';
}

export interface RichTextProps extends Scope {
  /** Read once. */
  blocks: RootContent[][];
  placeholder?: string;
  /** Gives each of `blocks` as it will come back for as long as nobody edits it. */
  onOpen?(untouched: RootContent[][]): void;
  onChange(nodes: RootContent[]): void;
}

/** Rich text holds cards, whose forms hold rich text. They get it from here, and so need no circle of imports. */
type Inherited = Scope & { RichText: ComponentType<RichTextProps> };

export const ScopeContext = createContext({} as Inherited);

export const useScope = () => use(ScopeContext);
