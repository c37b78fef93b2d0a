import { useMemo, useState } from 'react';
import { components, slugsIn } from '../../../../content/articles/components';
import type { RichNode } from '../../../../content/rich-text/schema';
import { nameOf, propsOf } from '../../../../content/rich-text/walk';
import { pauseActions } from '../../../../desk/ui/pause';
import { OtherArticles } from '../other-articles';
import { type Size, useScope } from '../rich-text/scope';
import { componentOf, definitionOf, labelOf } from './card';

export interface FormProps {
  card: RichNode;
  onChange(card: RichNode): void;
}

/** A checklist holds one list, so whatever is typed or pasted beside it becomes one of its lines. */
function asOneList(blocks: RichNode[]): RichNode[] {
  const lines = (blocks.length ? blocks : [{ type: 'paragraph' }]).flatMap((block) =>
    block.type.endsWith('List') ? (block.content ?? []) : { type: 'item', content: [block] },
  );
  return [{ type: 'bulletList', content: lines }];
}

function ContentEditor({ card, onChange }: FormProps) {
  const { RichText, SchemaFields, file } = useScope();
  const size: Size = nameOf(card) === 'Checklist' ? 'list' : definitionOf(card)?.sentence ? 'sentence' : 'part';
  const label = size === 'list' ? 'Lines' : 'Text';
  const shaped = (blocks: RichNode[] = []) => (size === 'list' ? asOneList(blocks) : blocks);
  return (
    <div>
      <p className="field-label">{label}</p>
      <RichText
        {...{ file, label, size, SchemaFields }}
        value={shaped(card.content)}
        onChange={(blocks) => onChange({ ...card, content: shaped(blocks) })}
      />
    </div>
  );
}

function Parts({ card, onChange, name }: FormProps & { name: string }) {
  const parts = card.content ?? [];
  // Each part has a stable React key, because its rich text editor holds state that must move with it.
  const [keys, setKeys] = useState(() => parts.map((_, index) => index));
  const blank = componentOf(name);
  const label = labelOf(blank);

  /** Reorders the parts to match these indexes. An index past the end adds a new part. */
  function arrange(order: number[]) {
    pauseActions();
    setKeys(order.map((index) => keys[index] ?? Math.max(-1, ...keys) + 1));
    onChange({ ...card, content: order.map((index) => parts[index] ?? blank) });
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
            onChange={(changed) => onChange({ ...card, content: parts.with(index, changed) })}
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

export function ComponentForm({ card, onChange }: FormProps) {
  const { file, SchemaFields } = useScope();
  const name = `${nameOf(card)}`;
  const component = components.get(name);
  const setProps = (props: object) => onChange(componentOf(name, props, card.content));
  // A new card shows no faults until one of its fields is filled in.
  const isBegun = Object.keys(propsOf(card)).length > 0;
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
