import type { ComponentType } from 'react';
import { z } from 'zod';
import { group } from '../content/fields';
import type { BlockData } from '../content/parts';
import type { SiteView } from './context';

export interface Subpage {
  address: string;
  query: Record<string, string>;
  /** Goes before the page's title. */
  title: string;
  /** Whether search engines may index it. */
  listed: boolean;
}

/** The definition of a block, or of a drawing inside a block. Its component takes props and imports no content. */
export interface Block<Schema extends z.ZodObject = z.ZodObject> {
  /** The name that documents store. It must never change after a release. */
  type: string;
  /** The name shown in the editor. `help` is one sentence on what the block is for. */
  label: string;
  help: string;
  schema: Schema;
  Component: ComponentType<z.output<Schema>>;
  /** The initial props of a newly added block. They must not name a particular page or invent facts. */
  sample: z.input<Schema>;
  /** Query parameters that change the output. A request with any of them gets a freshly rendered page. */
  readsQuery?: string[];
  /** Further addresses below the block's page, each of which shows that page for a query. */
  subpages?(site: Pick<SiteView, 'path' | 'articles' | 'tags'>, props: z.output<Schema>, listNumber: number): Subpage[];
  /** A page with this block gets the larger size budget of an article. */
  longRead?: boolean;
  /** A page with this block loads no JavaScript. */
  scriptless?: boolean;
  /** It was made for one shipped page, so the editor's gallery leaves it out of its first view. */
  onePurpose?: boolean;
}

/** Type-checks the component and sample against the schema, then erases the type so that blocks fit in one list. */
export const defineBlock = <Schema extends z.ZodObject>(block: Block<Schema>) => block as unknown as Block;

export const forOnePurpose = (entries: Block[]) => entries.map((entry) => ({ ...entry, onePurpose: true }));

/** Combines block definitions into a union schema and an `Any` component, both of which dispatch on `type`. */
export function registry(title: string, entries: Block[]) {
  const types = entries.map(({ type }) => type);
  const options = entries.map(({ type, label, help, schema, sample }) => {
    const fields = group(label, { type: z.literal(type), ...schema.shape }, help);
    return fields
      .check(...((schema.def.checks ?? []) as z.core.$ZodCheck<unknown>[]))
      .meta({ sample: { type, ...sample } });
  });
  const schema = z
    .discriminatedUnion('type', options as [(typeof options)[number]], `needs a "type", one of: ${types.join(', ')}`)
    .meta({ title }) as z.ZodType<BlockData>;
  const find = (type: string) => entries.find((entry) => entry.type === type);

  // biome-ignore lint/correctness/noComponentHookFactories: a registry is made once, as its module loads
  function Any({ type, ...props }: BlockData) {
    const Component = find(type)?.Component;
    return Component && <Component {...props} />;
  }
  return { entries, schema, find, Any };
}
