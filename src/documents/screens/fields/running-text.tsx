import { use, useMemo, useRef, useState } from 'react';
import { sameData } from '../../../content/data';
import type { FieldPath } from '../../../content/fault';
import { normaliseBlocks } from '../../../content/rich-text/normalise';
import { withBraces, withPlaceholders } from '../../../content/rich-text/placeholders';
import { type RunningText, storedText, treeOf } from '../../../content/rich-text/running-text';
import type { RichNode } from '../../../content/rich-text/schema';
import { type FieldFault, FieldHostContext, type FieldProps } from './field-props';
import { Labelled } from './labelled';
import { useRichText } from './load-rich-text';
import { asText, startsWith } from './spec';

const sizes = { marks: 'marks', lists: 'lists', article: 'block' } as const;

/** Takes bold and italic off the space beside a word, where nobody sees them and Markdown cannot say them. */
const withBareSpaces = (nodes: RichNode[]): RichNode[] =>
  nodes.flatMap((node, at) => {
    if (node.content) return { ...node, content: withBareSpaces(node.content) };
    if (!node.text || !node.marks) return node;
    const [, before, words, after] = node.text.match(/^(\s*)(.*?)(\s*)$/s) ?? [];
    const space = (text: string | undefined, beside?: RichNode) => ({
      ...node,
      text,
      marks: node.marks?.filter(
        ({ type }) => !/bold|italic/.test(type) || beside?.marks?.some((own) => own.type === type),
      ),
    });
    return [space(before, nodes[at - 1]), { ...node, text: words }, space(after, nodes[at + 1])];
  });

/** The article's editor, cut down to the formatting that the field takes. Placeholders are typed as in other fields. */
export function RunningTextField(field: FieldProps) {
  const { spec, label, path, value, required, faults, onChange } = field;
  const { formatting = 'marks' } = spec;
  const { goTo, SchemaFields } = use(FieldHostContext);
  const RichText = useRichText();
  /** The last change made here, so that the editor gets its own blocks back and leaves the caret alone. */
  const last = useRef<{ stored: unknown; blocks: RichNode[] }>(undefined);
  const blocks = useMemo(() => {
    if (last.current && sameData(last.current.stored, value)) return last.current.blocks;
    return normaliseBlocks(withBraces(treeOf(Array.isArray(value) ? (value as RunningText) : asText(value))));
  }, [value]);

  function change(changed: RichNode[]) {
    const text = storedText(normaliseBlocks(withBareSpaces(withPlaceholders(changed))), formatting);
    last.current = { stored: text || (required ? '' : undefined), blocks: changed };
    onChange(last.current.stored);
  }

  const inBody = ({ field = [] }: Pick<FieldFault, 'field'>) => ['body', ...field.slice(path.length)];
  // The request is kept, because the fields drop it before a new editor is ready for it.
  const [request, setRequest] = useState<{ from: unknown; field: FieldPath }>();
  if (goTo?.field && startsWith(goTo.field, path) && goTo !== request?.from)
    setRequest({ from: goTo, field: inBody(goTo) });
  return (
    <Labelled {...field}>
      {({ className, readOnly, ...wiring }) =>
        RichText ? (
          <RichText
            {...{ label, readOnly, wiring, SchemaFields }}
            file=""
            size={sizes[formatting]}
            value={blocks}
            onChange={change}
            faults={formatting === 'article' ? faults.map((fault) => ({ ...fault, field: inBody(fault) })) : []}
            goTo={request}
          />
        ) : (
          <div aria-busy="true" className="control min-h-28" />
        )
      }
    </Labelled>
  );
}
