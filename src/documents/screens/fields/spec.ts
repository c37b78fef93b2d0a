import { z } from 'zod';
import type { FieldPath } from '../../../content/fault';
import {
  type Formatting,
  isTextList,
  isTree,
  textBlocksIn,
  writtenWords,
} from '../../../content/rich-text/running-text';
import { fill, type Placeholders } from '../../../lib/placeholders';

export type Values = Record<string, unknown>;

/** Describes a field to the editor: its JSON Schema, plus the metadata from `content/fields.ts`. */
export interface Spec {
  type?: string;
  title?: string;
  description?: string;
  control?: string;
  /** Set for a text that holds a time of day. */
  timeOfDay?: boolean;
  /** Set for running text. */
  formatting?: Formatting;
  /** The label of each enum value. */
  labels?: Record<string, string>;
  /** For the `document` control: the kind that it picks from. */
  of?: string;
  /** Mutually exclusive sets of a group's fields, keyed by label. The first field of each set is required. */
  either?: Record<string, string[]>;
  /** The key of a list in an ancestor group. The names of that list's entries are this field's options. */
  among?: string;
  /** This array has one entry for each entry of the ancestor's `list`, skipping the first `after`. */
  forEach?: { list: string; after?: number };
  /** The template for a collapsed group's summary, with field names in braces. */
  summary?: string;
  /** Set for a list that is seldom needed, and stays collapsed until it is opened. */
  folded?: boolean;
  /** The initial value of a newly added field. */
  sample?: Values;
  const?: unknown;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  pattern?: string;
  properties?: Record<string, Spec>;
  required?: string[];
  additionalProperties?: Spec | boolean;
  propertyNames?: Spec;
  items?: Spec;
  minItems?: number;
  maxItems?: number;
  oneOf?: Spec[];
}

const specs = new WeakMap<z.ZodType, Spec>();

export function specOf(schema: z.ZodType): Spec {
  if (!specs.has(schema)) specs.set(schema, z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as Spec);
  return specs.get(schema) as Spec;
}

export const isValues = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

// A hand-written file can hold any type in any field, so these three functions fall back to an empty value.
export const asValues = (value: unknown) => (isValues(value) ? value : {});
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asText = (value: unknown) => (value == null || typeof value === 'object' ? '' : `${value}`);

export const typeOf = (option: Spec) => `${option.properties?.type?.const}`;

/** Returns the union member that matches a value. A spec that is not a union is returned unchanged. */
export const memberOf = (spec: Spec, value: unknown) =>
  spec.oneOf ? spec.oneOf.find((option) => typeOf(option) === asValues(value).type) : spec;

export const entrySpecOf = ({ additionalProperties: entry }: Spec): Spec => (typeof entry === 'object' ? entry : {});

/** The initial value of a new field: its sample, or else the smallest value of its shape. */
export function blankOf(spec: Spec): unknown {
  if (spec.sample) return spec.sample;
  if (spec.const !== undefined) return spec.const;
  if (spec.oneOf?.[0]) return blankOf(spec.oneOf[0]);
  if (spec.enum) return spec.enum[0];
  if (spec.type === 'array') return Array.from({ length: spec.minItems ?? 0 }, () => blankOf(spec.items ?? {}));
  if (spec.type === 'number' || spec.type === 'integer') return Math.max(spec.minimum ?? 0, 0);
  if (spec.type === 'boolean') return false;
  if (spec.type !== 'object') return '';
  const needed = [...(spec.required ?? []), ...(Object.values(spec.either ?? {})[0]?.slice(0, 1) ?? [])];
  return Object.fromEntries(needed.map((key) => [key, blankOf(spec.properties?.[key] ?? {})]));
}

/** Returns a copy with the field set, or removed if `value` is undefined. The other fields keep their order. */
export function withField(values: Values, key: string, value: unknown): Values {
  const { [key]: _old, ...rest } = values;
  return value === undefined ? rest : { ...values, [key]: value };
}

export function withValueAt(holder: unknown, [key, ...rest]: FieldPath, value: unknown): unknown {
  if (key === undefined) return value;
  if (typeof key === 'string') return withField(asValues(holder), key, withValueAt(asValues(holder)[key], rest, value));
  return asList(holder).map((item, index) => (index === key ? withValueAt(item, rest, value) : item));
}

export const valueAt = (holder: unknown, path: FieldPath) =>
  path.reduce((value, key) => (value as Values | undefined)?.[key], holder);

export const startsWith = (path: FieldPath, start: FieldPath) => start.every((key, at) => `${path[at]}` === `${key}`);

export interface Leaf {
  path: FieldPath;
  /** The labels of the field's ancestors, followed by its own. */
  labels: string[];
  spec: Spec;
  required: boolean;
  text: string;
}

/** Lists every primitive value that is set, in the order of the controls. */
export function leavesOf(field: Spec, value: unknown, path: FieldPath = [], labels: string[] = [], required = true) {
  const spec = memberOf(field, value) ?? {};
  if (value === undefined || spec.const !== undefined) return [];
  if (typeof value !== 'object') return [{ path, labels, spec, required, text: asText(value) }];
  if (spec.formatting && isTree(value))
    return value.flatMap((node, at) =>
      textBlocksIn([node]).map((block) => ({ path: [...path, at], labels, spec, required, text: writtenWords(block) })),
    );
  if (spec.formatting && isTextList(value))
    return value.map((text, at) => ({ path: [...path, at], labels, spec, required, text }));
  return Object.entries(spec.properties ?? value ?? {}).flatMap(([name], index): Leaf[] => {
    const key = Array.isArray(value) ? index : name;
    const inner = spec.items ?? spec.properties?.[name] ?? entrySpecOf(spec);
    const label = spec.items ? `${inner.title} ${index + 1}` : (spec.properties && inner.title) || name;
    const needed = !spec.properties || Boolean(spec.required?.includes(name));
    return leavesOf(inner, valueAt(value, [key]), [...path, key], [...labels, label], needed);
  });
}

export const isTextField = ({ control }: Spec) => control === 'line' || control === 'paragraph';

/** The summary that a collapsed group shows. */
export function summaryOf(spec: Spec, value: unknown): string {
  const own = asValues(value) as Placeholders;
  // The template is filled twice, because a field's text can itself refer to another field.
  if (spec.summary) return fill(fill(spec.summary, own), own);
  const texts = leavesOf(spec, value).filter((leaf) => isTextField(leaf.spec) && leaf.text);
  const named = texts.find(
    ({ path }) => path.length === 1 && /^(title|label|name|question|company)$/.test(`${path[0]}`),
  );
  return (named ? [named] : texts.slice(0, 3)).map(({ text }) => text).join(' · ');
}
