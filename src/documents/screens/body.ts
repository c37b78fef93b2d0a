import type { Fault } from '../../content/fault';

/**
 * The props of a body, which is the editor for one kind of document. `EditorFrame` renders it in a scrolling box of
 * fixed height.
 */
export interface BodyProps {
  /** Such as `pages/home.yaml`. */
  file: string;
  /** The initial text. The body is remounted when the text is replaced from outside. */
  text: string;
  /** Call this only when the user has changed the text. The frame saves it. */
  onChange(text: string): void;
  /** This document's faults, from the last check or publish. */
  faults: Fault[];
  /** The fault that the user has just clicked. The body should show and focus its field. */
  goTo?: Fault;
}

/** The props of a dialog that creates a document. */
export interface NewDocumentProps {
  /** Saves the draft and opens it. Rejects with a message to show, such as that the name is taken. */
  onCreate(file: string, text: string): Promise<void>;
  onClose(): void;
}
