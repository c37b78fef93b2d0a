import { z } from 'zod';

/** Receives each string of a document with its field's metadata, and returns the replacement. */
export type TextVisitor = (text: string, field: z.GlobalMeta) => string;

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function optionFor({ options }: z.ZodUnion, value: unknown) {
  const isNamed = (option: z.core.$ZodType) =>
    isRecord(value) && option instanceof z.ZodObject && option.shape.type?.value === (value.type ?? null);
  const nested = options.flatMap((option) => (option instanceof z.ZodUnion ? option.options : option));
  return nested.find(isNamed) ?? nested.find((option) => z.safeParse(option, value).success);
}

/** Copies a document, replacing each string by the visitor's result. Values outside the schema are left unchanged. */
export function mapTexts<Value>(schema: z.core.$ZodType | undefined, value: Value, visit: TextVisitor): Value {
  const inner = (innerSchema: z.core.$ZodType | undefined) => mapTexts(innerSchema, value, visit);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return inner(schema.unwrap());
  if (schema instanceof z.ZodPipe) return inner(schema.in instanceof z.ZodTransform ? schema.out : schema.in);
  if (schema instanceof z.ZodUnion) return inner(optionFor(schema, value));
  if (schema instanceof z.ZodString && typeof value === 'string') return visit(value, schema.meta() ?? {}) as Value;
  if (schema instanceof z.ZodArray && Array.isArray(value))
    return value.map((item) => mapTexts(schema.element, item, visit)) as Value;
  if (!isRecord(value) || !(schema instanceof z.ZodObject || schema instanceof z.ZodRecord)) return value;
  const schemaOf = (key: string) => (schema instanceof z.ZodObject ? schema.shape[key] : schema.valueType);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapTexts(schemaOf(key), item, visit)]),
  ) as Value;
}

export const isWording = ({ control, untranslated }: z.GlobalMeta) =>
  (control === 'line' || control === 'paragraph') && !untranslated;
