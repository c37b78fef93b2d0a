import type { Fault } from '../content/fault';

/** A problem to fix before the site is launched. */
export interface Finding {
  problem: string;
  /** The file or setting to change. */
  where: string;
  /** The place in a document, for the editor to open. */
  at?: Pick<Fault, 'file' | 'field' | 'line'>;
}
