import type { Root, RootContent } from 'mdast';
import { fill, type Placeholders } from '../../lib/placeholders';
import { isElement, propsOf, type ReportAt, rewrite } from './syntax';

/** An article may name a claim by its id alone, as `{guideRoi}`. */
export function withShortClaims(placeholders: Placeholders): Placeholders {
  const claims = Object.entries(placeholders).filter(([key]) => /^claim\.\w+$/.test(key));
  return { ...Object.fromEntries(claims.map(([key, value]) => [key.slice('claim.'.length), value])), ...placeholders };
}

/** Replaces placeholders and claims with their text, and removes the writer's comments. */
export function fillIn(body: Root, placeholders: Placeholders, report: ReportAt) {
  function filled(node: RootContent, key: string, fault: string) {
    if (!Object.hasOwn(placeholders, key)) report(fault, node);
    // A range such as 60-90% must not break at its hyphen.
    const unbroken = /^claim\.\w+$/.test(key) || Object.hasOwn(placeholders, `claim.${key}`);
    return { type: 'text', value: `${placeholders[key]}`, ...(unbroken && { unbroken }) } as const;
  }

  function replacement(node: RootContent) {
    if (isElement(node)) {
      const { id } = propsOf(node);
      if (node.name === 'Name') return filled(node, 'name', '');
      if (node.name === 'Claim' && id) return filled(node, `claim.${id}`, `<Claim> id: claims.yaml has no "${id}"`);
      for (const prop of node.attributes)
        if (typeof prop.value === 'string') prop.value = fill(prop.value, placeholders);
    } else if (node.type === 'mdxTextExpression' || node.type === 'mdxFlowExpression') {
      const key = node.value.trim();
      if (/^\/\*.*\*\/$/s.test(key)) return 'nothing';
      if (key.startsWith('{')) return { type: 'text', value: key } as const;
      const unknown = `{${key}} is not a placeholder. Check its spelling, or write {{${key}}} to show the braces`;
      return filled(node, key, key.startsWith('/*') ? 'end this note with */}, and put no } inside it' : unknown);
    }
  }

  rewrite(body, (node) => {
    const text = replacement(node);
    if (!text) return node;
    if (text === 'nothing') return [];
    return node.type.includes('Flow') ? { type: 'paragraph', children: [text] } : text;
  });
}
