import type { ListItem, RootContent } from 'mdast';
import type { MdxJsxFlowElement } from 'mdast-util-mdx-jsx';
import { useMemo, useState } from 'react';
import { components, slugsIn } from '../../../../content/articles/components';
import { propsOf } from '../../../../content/articles/syntax';
import { pauseActions } from '../../../../desk/ui/pause';
import { SchemaFields } from '../../fields/schema-fields';
import { asBlocks } from '../markdown/normalise-tree';
import { OtherArticles } from '../other-articles';
import { type RichTextProps, useScope } from '../rich-text/scope';
import { elementOf, labelOf } from './card';

type Element = MdxJsxFlowElement;

export interface FormProps<Card> {
  card: Card;
  onChange(card: Card): void;
}

const sizes: Record<string, RichTextProps['size']> = { Note: 'part', Tab: 'part', Checklist: 'list' };

const asOneList = (nodes: RootContent[]): RootContent => ({
  type: 'list',
  ordered: false,
  spread: false,
  children: nodes.flatMap((node) =>
    node.type === 'list' ? node.children : ({ type: 'listItem', children: [node] } as ListItem),
  ),
});

function ContentEditor({ card, onChange }: FormProps<Element>) {
  const { RichText, file, format } = useScope();
  const size = sizes[card.name ?? ''] ?? 'sentence';
  const label = size === 'list' ? 'Lines' : 'Text';
  const blocks = asBlocks(card.children);
  if (size === 'list' && !blocks.length) blocks.push(asOneList([{ type: 'paragraph', children: [] }]));

  function change(nodes: RootContent[]) {
    const [first, second] = nodes;
    const isSentence = size === 'sentence' && first?.type === 'paragraph' && !second;
    const children = isSentence ? first.children : size === 'list' && first ? [asOneList(nodes)] : nodes;
    onChange({ ...card, children } as Element);
  }

  return (
    <div>
      <p className="field-label">{label}</p>
      <RichText file={file} format={format} label={label} size={size} blocks={[blocks]} onChange={change} />
    </div>
  );
}

function Parts({ card, onChange, name }: FormProps<Element> & { name: string }) {
  const parts = card.children as Element[];
  // Each part has a stable React key, because its rich text editor holds state that must move with it.
  const [keys, setKeys] = useState(() => parts.map((_, index) => index));
  const blank = elementOf(name);
  const label = labelOf(blank);

  /** Reorders the parts to match these indexes. An index past the end adds a new part. */
  function arrange(order: number[]) {
    pauseActions();
    setKeys(order.map((index) => keys[index] ?? Math.max(-1, ...keys) + 1));
    onChange({ ...card, children: order.map((index) => parts[index] ?? blank) });
  }
  const all = [...parts.keys()];
  const swap = (index: number) => arrange(all.toSpliced(index, 2, index + 1, index));

  return (
    <>
      {parts.map((part, index) => (
        <fieldset key={keys[index]} aria-label={`${label} ${index + 1}`} className="card-part">
          <div className="col-span-full flex items-center gap-1 text-sm">
            <b className="mr-auto font-semibold">
              {label} {index + 1}
            </b>
            <button type="button" className="text-tool" disabled={!index} onClick={() => swap(index - 1)}>
              Move up
            </button>
            <button
              type="button"
              className="text-tool"
              disabled={index === parts.length - 1}
              onClick={() => swap(index)}
            >
              Move down
            </button>
            <button
              type="button"
              className="text-tool"
              disabled={parts.length < 2}
              onClick={() => arrange(all.toSpliced(index, 1))}
            >
              Remove
            </button>
          </div>
          <ComponentForm
            card={part}
            onChange={(changed) => onChange({ ...card, children: parts.with(index, changed) })}
          />
        </fieldset>
      ))}
      <button
        type="button"
        className="button button-outline button-small justify-self-start"
        onClick={() => arrange([...all, parts.length])}
      >
        Add another {label.toLowerCase()}
      </button>
    </>
  );
}

export function ComponentForm({ card, onChange }: FormProps<Element>) {
  const { file } = useScope();
  const name = card.name ?? '';
  const component = components.get(name);
  const setProps = (props: object) => onChange(elementOf(name, props, card.children));
  // A new card shows no faults until one of its fields is filled in.
  const isBegun = card.attributes.length > 0;
  const schema = useMemo(() => (isBegun ? component?.props : component?.props.catch({})), [component, isBegun]);
  if (!component || !schema) return null;
  if (name === 'Resources')
    return (
      <OtherArticles
        label="Articles"
        file={file}
        chosen={slugsIn(propsOf(card).slugs ?? '')}
        onChange={(slugs) => setProps({ slugs: slugs.join(' ') })}
      />
    );
  return (
    <>
      <SchemaFields schema={schema} value={propsOf(card)} onChange={setProps} />
      {component.holds && <Parts card={card} onChange={onChange} name={component.holds} />}
      {!component.holds && !component.empty && <ContentEditor card={card} onChange={onChange} />}
    </>
  );
}
