import type { z } from 'zod';
import type { Data } from '../data';
import { code, flag, group, line, list, paragraph } from '../fields';
import type { ReadContext } from '../kind';
import { oldAddresses } from '../old-addresses';
import { anyBlock } from '../parts';
import { validate } from '../validate';
import { claimsQuotedIn } from './claims';

const reserved = /^\/(api|assets|forms|healthz|media|readyz|share|subscriptions)(\/|$)/;

export const pageFields = {
  path: line('Address', { max: 200, untranslated: true, help: 'Such as /solutions/banks.' })
    .regex(
      /^\/$|^(\/[a-z0-9]+(-[a-z0-9]+)*)+(\.html)?$/,
      'must be small letters, digits and hyphens after each /, such as /solutions/banks',
    )
    .refine((path) => !reserved.test(path), 'is kept for the site itself. Choose another'),
  title: line('Title', { max: 120, help: "For search results and the browser's tab. The site's name is added." }),
  description: paragraph('Description', { max: 300, help: 'For search results and shared links.' }),
  name: line('Short name', { help: 'For breadcrumbs. The title, unless set.' }).optional(),
  lang: code('Language', 'For a page written in another language than English, such as hi.')
    .regex(/^[a-z]{2,3}$/, 'must be a language code, such as hi')
    .optional(),
  unlisted: flag('Hide from search engines'),
  organization: flag('Tell search engines about the company here'),
  oldAddresses,
};

export const pageSchema = (block: ReadContext['block']) =>
  group('Page', { ...pageFields, blocks: list('Blocks', block) });

export type Page = z.output<ReturnType<typeof pageSchema>> & {
  /** Set on a page that is generated from an English page and its translation. */
  translation?: { file: string; byModel: boolean };
  quotedClaims?: string[];
};

/** The server answers with the page at this address for every address that it does not know. */
export const notFoundPath = '/404';

export const pages = {
  label: 'Pages',
  files: { folder: 'pages', endings: ['.yaml'] },
  schema: pageSchema(anyBlock),
  read(data: Data, context: ReadContext): Page | undefined {
    const page = validate(data, pageSchema(context.block), context);
    return page && { ...page, quotedClaims: claimsQuotedIn(data) };
  },
};
