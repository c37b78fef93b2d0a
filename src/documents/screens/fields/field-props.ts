import { type ComponentType, createContext, type ReactNode } from 'react';
import type { z } from 'zod';
import type { Fault, FieldPath } from '../../../content/fault';
import type { Spec, Values } from './spec';

export type FieldFault = Pick<Fault, 'field' | 'message'>;

/** The props of every field control. */
export interface FieldProps {
  spec: Spec;
  label: string;
  path: FieldPath;
  required: boolean;
  value: unknown;
  /** Passing `undefined` removes the field from the document. */
  onChange(value: unknown): void;
  /** The faults of this field and of the fields nested in it. */
  faults: FieldFault[];
}

export interface ChooserProps {
  options: Spec[];
  onChoose(option: Spec): void;
  onClose(): void;
}

/** Options that the surrounding screen passes to its fields. */
export interface FieldHost {
  /** The field to expand and focus. Pass a new object to focus the same field again. */
  goTo?: Pick<Fault, 'field'>;
  /** The anchors that a link can target in the page being edited. */
  anchors?: string[];
  /** Renders a visual picker for the members of a union. Without it, they are offered in a select. */
  chooser?(props: ChooserProps): ReactNode;
}

export interface SchemaFieldsProps extends FieldHost {
  schema: z.ZodType;
  /** The raw value, with its placeholders not yet replaced. */
  value: unknown;
  onChange(value: Values): void;
  /** Faults from the server, with paths relative to `value`. Schema faults are found in the browser and shown too. */
  faults?: FieldFault[];
  /** Renders only these fields of the group. */
  only?: string[];
}

export const FieldHostContext = createContext({} as FieldHost & { SchemaFields: ComponentType<SchemaFieldsProps> });

export const fieldId = (path: FieldPath) => path.join('/');
