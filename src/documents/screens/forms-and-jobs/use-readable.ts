import { useMemo, useState } from 'react';
import type { z } from 'zod';
import { readYaml, writeYaml } from '../../../content/read-yaml';
import { faultsOf } from '../fields/faults';
import { type Values, withValueAt } from '../fields/spec';
import { useEditorSite } from '../site';

/**
 * Parses the document as the site would, with "…" in place of empty texts. While the document is invalid, this returns
 * the last valid result and sets `isStale`.
 */
export function useReadable<Schema extends z.ZodType>(schema: Schema, value: Values) {
  const { placeholders } = useEditorSite();
  const now = useMemo(() => {
    const empty = faultsOf(schema, value, placeholders).filter(({ message }) => message === 'is empty');
    const dotted = empty.reduce((data: unknown, { field = [] }) => withValueAt(data, field, '…'), value);
    return readYaml(writeYaml(dotted), schema, { placeholders, report() {} });
  }, [schema, value, placeholders]);
  const [last, setLast] = useState(now);
  if (now && now !== last) setLast(now);
  return { read: now ?? last, isBehind: !now };
}
