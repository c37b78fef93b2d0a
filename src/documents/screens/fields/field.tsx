import { createContext, type ReactNode, use } from 'react';
import type { FieldPath } from '../../../content/fault';
import type { FieldFault, FieldProps } from './field-props';
import { type Spec, startsWith } from './spec';

export interface NestedProps extends FieldProps {
  /** Buttons of the list or group that holds it. */
  tools?: ReactNode;
  /** A group is drawn with nothing round its controls. */
  bare?: boolean;
}

/** Groups, lists and records hold each other. They get each other from here, and so need no circle of imports. */
export const DrawContext = createContext<(props: NestedProps) => ReactNode>(() => null);

export const Field = (props: NestedProps) => use(DrawContext)(props);

export const faultsIn = (faults: FieldFault[], path: FieldPath) =>
  faults.filter(({ field = [] }) => startsWith(field, path));

/** The faults that none of a holder's controls will show. */
export const faultsBeside = (faults: FieldFault[], path: FieldPath, keys: FieldPath) =>
  faults.filter(({ field = [] }) => !keys.map(String).includes(`${field[path.length]}`));

/** Whether it is drawn as several controls. */
export const isNested = ({ type, oneOf, control }: Spec) =>
  !control && (type === 'object' || type === 'array' || Boolean(oneOf));
