import type { Fault } from '../content/fault';

/** One thing to do, with the place where it is done. */
export interface Task {
  title: string;
  text: string;
  /** A time that the screen puts after `text`, in the company's zone. */
  at?: string;
  to: string;
  /** The field that the editor opens at. */
  goTo?: Partial<Fault>;
}
