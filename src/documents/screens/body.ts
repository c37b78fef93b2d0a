import type { Data } from '../../content/data';
import type { Fault } from '../../content/fault';

/**
 * The props of a body, which is the editor for one kind of document. `EditorFrame` renders it in a scrolling box of
 * fixed height, and does not remount it.
 */
export interface BodyProps {
  /** Such as `pages/home.yaml`. */
  file: string;
  /** The object last passed to `onChange`, or newer data from the server, as when a colleague is typing. */
  data: Data;
  /** Call this only when the user has changed something. The frame saves it. */
  onChange(data: Data): void;
  /** Set while someone else is editing. */
  readOnly: boolean;
  /** This document's faults, from the last check or publish. */
  faults: Fault[];
  /** The fault that the user has just clicked. The body should show and focus its field. */
  goTo?: Fault;
}

/** The props of a dialog that creates a document. */
export interface NewDocumentProps {
  /** Saves the draft and opens it. Rejects with a message to show, such as that the name is taken. */
  onCreate(file: string, data: Data): Promise<void>;
  onClose(): void;
}
