import type { RootContent } from 'mdast';
import { type ComponentType, createContext, use } from 'react';
import type { Format } from '../markdown/dialect';

/** Describes what one rich text editor is editing. */
interface Scope {
  file: string;
  format: Format;
  label: string;
  /** The whole body, the inside of a note or a tab, a checklist's lines, or a sentence, which has no toolbar. */
  size: 'article' | 'part' | 'list' | 'sentence';
}

export interface RichTextProps extends Scope {
  /** The initial content. Later changes to this prop are ignored. */
  blocks: RootContent[][];
  placeholder?: string;
  /** Called once with each of `blocks` as the editor exports it before any edit. */
  onOpen?(untouched: RootContent[][]): void;
  onChange(nodes: RootContent[]): void;
}

/** `RichText` contains cards, whose forms contain `RichText`. Passing it through context avoids a circular import. */
type Inherited = Scope & { RichText: ComponentType<RichTextProps> };

export const ScopeContext = createContext({} as Inherited);

export const useScope = () => use(ScopeContext);
