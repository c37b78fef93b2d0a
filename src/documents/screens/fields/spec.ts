import { z } from 'zod';
import type { FieldPath } from '../../../content/fault';
import { fill, type Placeholders } from '../../../lib/placeholders';

export type Values = Record<string, unknown>;

/** A field as the editor draws it: its JSON Schema, with the meta that `content/fields.ts` gives it. */
export interface Spec {
  type?: string;
  title?: string;
  description?: string;
  control?: string;
  /** The words for each value of a choice. */
  labels?: Record<string, string>;
  /** For the `document` control: the kind that it picks from. */
  of?: string;
  /** Sets of a group's fields that exclude each other, by their labels. Each set needs its first field. */
  either?: Record<string, string[]>;
  /** The key of a list further up, whose names are the choices. */
  among?: string;
  /** Has one entry for each of that list's, leaving out the first `after`. */
  forEach?: { list: string; after?: number };
  /** How a closed group reads, with its fields in braces. */
  summary?: string;
  /** What a new one starts with. */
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

// A document that was written as a file may hold anything at any place.
export const asValues = (value: unknown) => (isValues(value) ? value : {});
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asText = (value: unknown) => (value == null || typeof value === 'object' ? '' : `${value}`);

export const typeOf = (option: Spec) => `${option.properties?.type?.const}`;

/** The member of a union that a value belongs to. Any other field is its own. */
export const memberOf = (spec: Spec, value: unknown) =>
  spec.oneOf ? spec.oneOf.find((option) => typeOf(option) === asValues(value).type) : spec;

export const entrySpecOf = ({ additionalProperties: entry }: Spec): Spec => (typeof entry === 'object' ? entry : {});

/** What a new field starts with: its sample, or else the smallest value of its shape. */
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

/** Sets a field, or with `undefined` leaves it out. The others keep their order. */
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
  /** The labels of what holds it, and then its own. */
  labels: string[];
  spec: Spec;
  required: boolean;
  text: string;
}

/** Every single value that is filled in, in the order of the controls. */
export function leavesOf(field: Spec, value: unknown, path: FieldPath = [], labels: string[] = [], required = true) {
  const spec = memberOf(field, value) ?? {};
  if (value === undefined || spec.const !== undefined) return [];
  if (typeof value !== 'object') return [{ path, labels, spec, required, text: asText(value) }];
  return Object.entries(spec.properties ?? value ?? {}).flatMap(([name], index): Leaf[] => {
    const key = Array.isArray(value) ? index : name;
    const inner = spec.items ?? spec.properties?.[name] ?? entrySpecOf(spec);
    const label = spec.items ? `${inner.title} ${index + 1}` : (spec.properties && inner.title) || name;
    const needed = !spec.properties || Boolean(spec.required?.includes(name));
    return leavesOf(inner, valueAt(value, [key]), [...path, key], [...labels, label], needed);
  });
}

export const isTextField = ({ control }: Spec) => control === 'line' || control === 'paragraph';

/** The words by which a closed group is known. */
export function summaryOf(spec: Spec, value: unknown): string {
  const own = asValues(value) as Placeholders;
  // One field may quote another.
  if (spec.summary) return fill(fill(spec.summary, own), own);
  const texts = leavesOf(spec, value).filter((leaf) => isTextField(leaf.spec) && leaf.text);
  const named = texts.find(
    ({ path }) => path.length === 1 && /^(title|label|name|question|company)$/.test(`${path[0]}`),
  );
  return (named ? [named] : texts.slice(0, 3)).map(({ text }) => text).join(' · ');
}
