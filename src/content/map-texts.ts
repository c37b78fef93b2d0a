import { z } from 'zod';
import { isData } from './data';
import type { FieldPath } from './fault';
import { mapRichText } from './rich-text/map-texts';
import type { RichNode } from './rich-text/schema';

/** Receives each string of a document with its field's metadata and path, and returns the replacement. */
export type TextVisitor = (text: string, meta: z.GlobalMeta, field: FieldPath) => string;

function optionFor({ options }: z.ZodUnion, value: unknown) {
  const isNamed = (option: z.core.$ZodType) =>
    isData(value) && option instanceof z.ZodObject && option.shape.type?.value === (value.type ?? null);
  const nested = options.flatMap((option) => (option instanceof z.ZodUnion ? option.options : option));
  return nested.find(isNamed) ?? nested.find((option) => z.safeParse(option, value).success);
}

/** Copies a document, replacing each string by the visitor's result. Values outside the schema are left unchanged. */
export function mapTexts<Value>(
  schema: z.core.$ZodType | undefined,
  value: Value,
  visit: TextVisitor,
  field: FieldPath = [],
): Value {
  const inner = (innerSchema: z.core.$ZodType | undefined) => mapTexts(innerSchema, value, visit, field);
  if (Array.isArray(value) && schema && z.globalRegistry.get(schema)?.control === 'rich-text')
    return mapRichText(value as RichNode[], (text, meta, at) => visit(text, meta, [...field, ...at])) as Value;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return inner(schema.unwrap());
  if (schema instanceof z.ZodPipe) return inner(schema.in instanceof z.ZodTransform ? schema.out : schema.in);
  if (schema instanceof z.ZodUnion) return inner(optionFor(schema, value));
  if (schema instanceof z.ZodString && typeof value === 'string')
    return visit(value, schema.meta() ?? {}, field) as Value;
  if (schema instanceof z.ZodArray && Array.isArray(value))
    return value.map((item, index) => mapTexts(schema.element, item, visit, [...field, index])) as Value;
  if (!isData(value) || !(schema instanceof z.ZodObject || schema instanceof z.ZodRecord)) return value;
  const schemaOf = (key: string) => (schema instanceof z.ZodObject ? schema.shape[key] : schema.valueType);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapTexts(schemaOf(key), item, visit, [...field, key])]),
  ) as Value;
}

/** Every string of a document, with its field. */
export function textsIn(schema: z.core.$ZodType | undefined, data: unknown) {
  const found: { text: string; meta: z.GlobalMeta; field: FieldPath }[] = [];
  mapTexts(schema, data, (text, meta, field) => {
    found.push({ text: text.trim(), meta, field });
    return text;
  });
  return found;
}

export const isWording = ({ control, untranslated }: z.GlobalMeta) =>
  (control === 'line' || control === 'paragraph') && !untranslated;
