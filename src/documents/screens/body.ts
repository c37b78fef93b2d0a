import type { Fault } from '../../content/fault';

/** What the frame gives the editor of one kind of document. It fills a box of fixed height, which scrolls. */
export interface BodyProps {
  /** Such as `pages/home.yaml`. */
  file: string;
  /** The draft as opened. The frame remounts the body when it is replaced from outside. */
  text: string;
  /** Only on a real edit. The frame saves it. */
  onChange(text: string): void;
  /** This document's faults, from the last check or publish. */
  faults: Fault[];
  /** The fault that the person has just clicked: show and focus its field. */
  goTo?: Fault;
}

/** A dialog that starts a document. */
export interface NewDocumentProps {
  /** Saves the draft and opens it. Rejects with a message to show, such as that the name is taken. */
  onCreate(file: string, text: string): Promise<void>;
  onClose(): void;
}
