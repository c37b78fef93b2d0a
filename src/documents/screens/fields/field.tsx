import { createContext, type ReactNode, use } from 'react';
import type { FieldPath } from '../../../content/fault';
import type { FieldFault, FieldProps } from './field-props';
import { type Spec, startsWith } from './spec';

export interface NestedProps extends FieldProps {
  /** Buttons, such as Move and Remove, from the parent list or group. */
  tools?: ReactNode;
  /** Renders a group's controls without its collapsible wrapper, or a list without its heading. */
  bare?: boolean;
}

/** Groups, lists and records nest inside each other. Rendering them through this context avoids circular imports. */
export const DrawContext = createContext<(props: NestedProps) => ReactNode>(() => null);

export const Field = (props: NestedProps) => use(DrawContext)(props);

export const faultsIn = (faults: FieldFault[], path: FieldPath) =>
  faults.filter(({ field = [] }) => startsWith(field, path));

/** Returns the faults that belong to none of the child fields in `keys`, which the parent must show itself. */
export const faultsBeside = (faults: FieldFault[], path: FieldPath, keys: FieldPath) =>
  faults.filter(({ field = [] }) => !keys.map(String).includes(`${field[path.length]}`));

/** Whether the field is rendered as several controls. */
export const isNested = ({ type, oneOf, control }: Spec) =>
  !control && (type === 'object' || type === 'array' || Boolean(oneOf));
