import type { Fault } from '../content/fault';

/** One thing that stands between the site and a launch. */
export interface Finding {
  problem: string;
  /** The file or setting to change. */
  where: string;
  /** The place in a document, for the editor to open. */
  at?: Pick<Fault, 'file' | 'field' | 'line'>;
}
