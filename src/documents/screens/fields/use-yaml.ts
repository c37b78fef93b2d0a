import { useRef, useState } from 'react';
import { parseYaml } from '../../../content/read-yaml';
import { patchYaml } from '../../../content/yaml/patch';
import type { BodyProps } from '../body';
import { asValues, type Values } from './spec';

function dataOf(text: string): Values {
  const parsed = parseYaml(text, (message) => {
    throw new Error(message);
  });
  return asValues(parsed?.data);
}

/** Edits a YAML document as data. Each change patches the original text, so undoing it restores that text exactly. */
export function useYaml({ text, onChange }: Pick<BodyProps, 'text' | 'onChange'>) {
  const [opened] = useState(() => ({ text, data: dataOf(text) }));
  const [value, setValue] = useState(opened.data);
  const last = useRef(text);
  function change(changed: Values) {
    setValue(changed);
    const patched = patchYaml(opened.text, changed, opened.data);
    if (patched !== last.current) onChange(patched);
    last.current = patched;
  }
  return [value, change] as const;
}
