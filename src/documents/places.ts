import type { z } from 'zod';
import { type Data, listIn, type Sources } from '../content/data';
import type { Fault, FieldPath } from '../content/fault';
import { kindOf } from '../content/read-content';
import { type RichNode, richText } from '../content/rich-text/schema';
import { schemaOf } from '../render/document-schema';
import { isMedia } from '../render/snapshot';

/** A fault with its document's title and its location in the editor's labels, ready to show to a user. */
export interface ShownFault extends Fault {
  title: string;
  /** Such as "Block 1 (Hero) › Button 2 › Leads to". */
  place: string;
}

type Def = Partial<Record<'innerType' | 'in' | 'element' | 'valueType', z.ZodType>> & {
  shape?: Record<string, z.ZodType>;
  options?: z.ZodType[];
  discriminator?: string;
};

const defOf = (schema?: z.ZodType) => (schema?.def ?? {}) as Def;

/** Unwraps a schema and, for a discriminated union, picks the option that matches the value. */
function resolve(schema: z.ZodType | undefined, value: unknown): { inner?: z.ZodType; title?: string; type?: string } {
  const { innerType, in: input, options, discriminator = '' } = defOf(schema);
  const title = schema?.meta()?.title;
  const wrapped = innerType ?? input;
  if (wrapped) return { ...resolve(wrapped, value), ...(title && { title }) };
  const tag = (value as Record<string, unknown> | undefined)?.[discriminator];
  const option = options?.find((each) => defOf(each).shape?.[discriminator]?.safeParse(tag).success);
  return { inner: option ?? schema, title, type: option?.meta()?.title };
}

const quotedLength = 40;

/** A paragraph has no label, so it is known by its first words. */
function placeInText(block: unknown): string {
  const { type, attrs } = (block ?? {}) as Partial<RichNode>;
  const node = type && richText.nodeFromJSON(block);
  const words = (node ? node.textBetween(0, node.content.size, ' ') : '').trim() || attrs?.alt || attrs?.name || type;
  return words ? `Text › “${`${words}`.replace(new RegExp(`^(.{${quotedLength}}).+`, 'su'), '$1…')}”` : 'Text';
}

/** Describes a field's path with the labels that the editor shows. */
export function placeOf(file: string, data: unknown, field: FieldPath): string {
  if (kindOf(file) === 'articles' && field[0] === 'body')
    return placeInText(listIn(Object(data), 'body')[Number(field[1])]);
  const labels: string[] = [];
  let [schema, value] = [resolve(schemaOf(file), data).inner, data];
  for (const key of field) {
    const { shape, element, valueType } = defOf(schema);
    value = (value as Record<string | number, unknown> | undefined)?.[key];
    const { inner, title, type } = resolve(element ?? valueType ?? shape?.[key], value);
    // A list item's label replaces the list's: "Button 2", not "Buttons › Button 2".
    const holder = typeof key === 'number' ? labels.pop() : undefined;
    const label = typeof key === 'number' ? `${title ?? holder ?? 'Entry'} ${key + 1}` : (!valueType && title) || key;
    labels.push(type ? `${label} (${type})` : label);
    // The path may go on into formatted text, whose parts have no labels.
    if (inner?.def.type === 'custom') break;
    schema = inner;
  }
  return labels.join(' › ');
}

/** Prepares faults for display, naming documents by their titles and fields by their labels. */
export function showFaults(
  { describe }: { describe(file: string, data?: Data): { title: string } },
  faults: Fault[],
  sources: Sources,
): ShownFault[] {
  const titleOf = (file: string) => (kindOf(file) && file in sources ? describe(file, sources[file]).title : undefined);
  return faults.map((fault) => {
    const { file, field = [], line } = fault;
    return {
      ...fault,
      title: titleOf(file) ?? (isMedia(file) ? `/${file}` : 'The site'),
      place: placeOf(file, sources[file], field) || (line ? `Line ${line}` : ''),
      message: fault.message
        .replace(/(?<![\w/])(\w+\/)?[\w-]+\.(yaml|mdx?|csv)\b/g, (named) =>
          titleOf(named) ? `“${titleOf(named)}”` : named,
        )
        .replace('Add a file to authors/', 'Add one under Settings'),
    };
  });
}
