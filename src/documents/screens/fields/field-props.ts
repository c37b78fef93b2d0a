import { createContext, type ReactNode } from 'react';
import type { Fault, FieldPath } from '../../../content/fault';
import type { Spec } from './spec';

export type FieldFault = Pick<Fault, 'field' | 'message'>;

/** What every control is given. */
export interface FieldProps {
  spec: Spec;
  label: string;
  path: FieldPath;
  required: boolean;
  value: unknown;
  /** `undefined` leaves the field out. */
  onChange(value: unknown): void;
  /** Those at this field or inside it. */
  faults: FieldFault[];
}

export interface ChooserProps {
  options: Spec[];
  onChoose(option: Spec): void;
  onClose(): void;
}

/** What the screen round the fields may tell them. */
export interface FieldHost {
  /** The field to unfold and focus. A new object does it again, even for the same field. */
  goTo?: Pick<Fault, 'field'>;
  /** The places in the page being edited that a link may lead to. */
  anchors?: string[];
  /** Shows the members of a union as pictures. Without it they are a list of names. */
  chooser?(props: ChooserProps): ReactNode;
}

export const FieldHostContext = createContext<FieldHost>({});

export const fieldId = (path: FieldPath) => path.join('/');
