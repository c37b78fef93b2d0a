import { z } from 'zod';
import { isData } from './data';
import type { FieldPath } from './fault';
import { mapRichText } from './rich-text/map-texts';
import { isTree } from './rich-text/running-text';

/** Receives each string of a document with its field's metadata and path, and returns the replacement. */
export type TextVisitor = (text: string, meta: z.GlobalMeta, field: FieldPath) => string;

function optionFor({ options }: z.ZodUnion, value: unknown) {
  const isNamed = (option: z.core.$ZodType) =>
    isData(value) && option instanceof z.ZodObject && option.shape.type?.value === (value.type ?? null);
  const nested = options.flatMap((option) => (option instanceof z.ZodUnion ? option.options : option));
  return nested.find(isNamed) ?? nested.find((option) => z.safeParse(option, value).success);
}

/** Receives a string, an article's body, or the whole value of a `runningText` field, and returns the replacement. */
type FieldVisitor = (value: unknown, meta: z.GlobalMeta, field: FieldPath) => unknown;

/** Copies a document, replacing each field of text by the visitor's result. Values outside the schema stay. */
export function mapFields<Value>(
  schema: z.core.$ZodType | undefined,
  value: Value,
  visit: FieldVisitor,
  field: FieldPath = [],
): Value {
  const inner = (innerSchema: z.core.$ZodType | undefined) => mapFields(innerSchema, value, visit, field);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return inner(schema.unwrap());
  const meta = (schema && z.globalRegistry.get(schema)) ?? {};
  if (meta.formatting || meta.control === 'rich-text' || (schema instanceof z.ZodString && typeof value === 'string'))
    return visit(value, meta, field) as Value;
  if (schema instanceof z.ZodPipe) return inner(schema.in instanceof z.ZodTransform ? schema.out : schema.in);
  if (schema instanceof z.ZodUnion) return inner(optionFor(schema, value));
  if (schema instanceof z.ZodArray && Array.isArray(value))
    return value.map((item, index) => mapFields(schema.element, item, visit, [...field, index])) as Value;
  if (!isData(value) || !(schema instanceof z.ZodObject || schema instanceof z.ZodRecord)) return value;
  const schemaOf = (key: string) => (schema instanceof z.ZodObject ? schema.shape[key] : schema.valueType);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapFields(schemaOf(key), item, visit, [...field, key])]),
  ) as Value;
}

/** Replaces the strings of one field. Of a tree, `visit` gets what it refers to, such as its links, and not its words. */
export function mapField(value: unknown, meta: z.GlobalMeta, field: FieldPath, visit: TextVisitor): unknown {
  if (isTree(value)) return mapRichText(value, (text, own, at) => visit(text, own, [...field, ...at]));
  if (Array.isArray(value)) return value.map((item, index) => mapField(item, meta, [...field, index], visit));
  return typeof value === 'string' ? visit(value, meta, field) : value;
}

/** Copies a document, replacing each string by the visitor's result. */
export const mapTexts = <Value>(schema: z.core.$ZodType | undefined, data: Value, visit: TextVisitor) =>
  mapFields(schema, data, (value, meta, field) => mapField(value, meta, field, visit));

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
