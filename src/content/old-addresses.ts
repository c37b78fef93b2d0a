import { z } from 'zod';
import { group } from './fields';

export interface OldAddress {
  /** Spelt as in redirects.csv. */
  from: string;
  /** A file in the media library. The document itself, unless set. */
  to?: string;
}

// Any text is accepted, because an address that cannot work must not keep its document off the site.
const entry = group('Old address', {
  from: z.string().meta({ title: 'Old address', control: 'code', description: 'Such as /2020/01/launch or /?p=12.' }),
  to: z
    .string()
    .meta({ title: 'Leads to a file instead', control: 'file', description: 'That file becomes public.' })
    .optional(),
}).meta({ title: 'Old address', summary: '{from}' });

/** The field in which a page or an article keeps the addresses that it had on an earlier site. */
export const oldAddresses = z
  .array(entry, 'must be a list, with - before each entry')
  .meta({
    title: 'Old addresses',
    description: 'Each redirects here while this is published, unless a page or a row in Redirects has that address.',
    folded: true,
  })
  .optional();
