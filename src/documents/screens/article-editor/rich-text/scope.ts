import type { Command, EditorState } from 'prosemirror-state';
import type { EditorView } from 'prosemirror-view';
import { type ComponentType, createContext, use } from 'react';
import type { Fault } from '../../../../content/fault';
import type { RichNode } from '../../../../content/rich-text/schema';
import type { FieldFault, SchemaFieldsProps } from '../../fields/field-props';

/**
 * In an article: the whole body, the inside of a note or a tab, a checklist's lines, or a sentence, which has no
 * toolbar. In a page: the Text block, or a field that takes marks alone or lists too.
 */
export type Size = 'article' | 'part' | 'list' | 'sentence' | 'block' | 'marks' | 'lists';

/** Whether it takes headings, and components of every kind. */
export const isWhole = (size: Size) => size === 'article' || size === 'block';
export const isSimple = (size: Size) => size === 'marks' || size === 'lists';

export interface RichTextProps {
  file: string;
  label: string;
  size: Size;
  value: RichNode[];
  /** Called only for the writer's own changes. */
  onChange(value: RichNode[]): void;
  readOnly?: boolean;
  /** Shown while there is no text. */
  hint?: string;
  /** Faults whose `field` is `body` and then child indexes. */
  faults?: FieldFault[];
  goTo?: Pick<Fault, 'field'>;
  /** Attributes that tie the text to a field's label, help and fault. */
  wiring?: Record<string, string | boolean>;
  /** Draws a card's settings. It draws rich text too, so passing it here avoids a circular import. */
  SchemaFields: ComponentType<SchemaFieldsProps>;
}

/** The card dialog edits the selected card, or `blank`, which its first edit inserts. */
export type OpenDialog = { name: 'card'; blank?: RichNode } | { name: 'link' | 'insert' | 'placeholder' };

interface Scope extends Pick<RichTextProps, 'file' | 'label' | 'size' | 'readOnly' | 'SchemaFields'> {
  view: EditorView;
  state: EditorState;
  /** Runs a command, and gives the text the focus. */
  run(command: Command): void;
  openDialog(dialog: OpenDialog | undefined): void;
  /** `RichText` contains cards, whose forms contain `RichText`. Passing it here avoids a circular import. */
  RichText: ComponentType<RichTextProps>;
}

export const ScopeContext = createContext({} as Scope);

/** The nearest rich text editor. */
export const useScope = () => use(ScopeContext);
