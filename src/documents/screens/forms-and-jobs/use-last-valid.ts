import { useMemo, useState } from 'react';
import type { z } from 'zod';
import { validate } from '../../../content/validate';
import { faultsOf } from '../fields/faults';
import { type Values, withValueAt } from '../fields/spec';
import { useEditorSite } from '../site';

/**
 * Parses the document as the site would, with "…" in place of empty texts. While the document is invalid, this returns
 * the last valid result and sets `isStale`.
 */
export function useLastValid<Schema extends z.ZodType>(schema: Schema, value: Values) {
  const { placeholders } = useEditorSite();
  const current = useMemo(() => {
    const empty = faultsOf(schema, value, placeholders).filter(({ message }) => message === 'is empty');
    const filled = empty.reduce((data: unknown, { field = [] }) => withValueAt(data, field, '…'), value);
    return validate(filled as Values, schema, { placeholders, report() {} });
  }, [schema, value, placeholders]);
  const [lastValid, setLastValid] = useState(current);
  if (current && current !== lastValid) setLastValid(current);
  return { parsed: current ?? lastValid, isStale: !current };
}
