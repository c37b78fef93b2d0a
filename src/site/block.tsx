import type { ComponentType } from 'react';
import { z } from 'zod';
import { group } from '../content/fields';
import type { BlockData } from '../content/parts';

/** A block, or a drawing that goes in one. It takes props, and imports no content. */
export interface Block<Schema extends z.ZodObject = z.ZodObject> {
  /** What documents call it. Once released, it never changes. */
  type: string;
  /** What the editor calls it, and one sentence on what it is for. */
  label: string;
  help: string;
  schema: Schema;
  Component: ComponentType<z.output<Schema>>;
  /** What a new one starts with. It names no particular page, and invents no facts. */
  sample: z.input<Schema>;
  /** Query parameters that change what it shows. A request that has one gets the page rendered for it alone. */
  readsQuery?: string[];
  /** A page that holds it may weigh as much as an article. */
  longRead?: boolean;
  /** A page that holds it loads no script. */
  scriptless?: boolean;
}

/** Checks a definition's parts against each other, and then forgets their type so that a registry can hold it. */
export const defineBlock = <Schema extends z.ZodObject>(block: Block<Schema>) => block as unknown as Block;

/** One schema and one component for all of a registry's entries, told apart by `type`. */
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
