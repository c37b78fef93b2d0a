import { createContext, type ReactNode, use } from 'react';
import { Action } from '../../desk/ui/action';

/** Opens the dialog that erases a person. `ErasureHost` provides it. */
export const OpenErasure = createContext(async (_email: string) => {});

export function EraseButton({ email, children }: { email: string; children: ReactNode }) {
  const open = use(OpenErasure);
  return <Action run={() => open(email)}>{children}</Action>;
}
