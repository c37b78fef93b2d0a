import type { Fault } from '../content/fault';

/** One thing that stands between the site and a launch. */
export interface Finding {
  problem: string;
  /** The file or setting to change. */
  where: string;
  /** The place in a document, for the editor to open. */
  at?: Pick<Fault, 'file' | 'field' | 'line'>;
}

/** The names that RFC 2606 reserves for examples, in a web or mail address. */
export const isExample = (address: string) => /(^|[@./])example\.(com|org|net)(?![\w-]|\.\w)/i.test(address);
