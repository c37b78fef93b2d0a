import { useState } from 'react';
import { components } from '../../../../content/articles/components';
import type { RichNode } from '../../../../content/rich-text/schema';
import { CloseButton, Dialog } from '../../../../desk/ui/dialog';
import { Field } from '../../../../desk/ui/field';
import { useEditorSite } from '../../site';
import { codeOf, emptyComponent, labelOf } from '../cards/card';
import { isWhole, useScope } from './scope';

interface PickProps<Value> {
  onPick(value: Value): void;
  onClose(): void;
}

const uses = {
  Note: 'An aside, on a coloured ground.',
  Video: 'From YouTube or Vimeo, behind a poster.',
  Flow: 'Three to six numbered steps on a line.',
  Timeline: 'What happened when, in lanes.',
  Layers: 'A stack, top first.',
  Bars: 'A few numbers, side by side.',
  Tabs: 'Several cases, shown one at a time.',
  Checklist: 'Lines that readers can tick and print.',
  Resources: 'Links to other articles.',
  DatasheetBanner: 'Offers the datasheet through its form.',
};

function Option({ title, text, onClick }: { title: string; text: string; onClick(): void }) {
  return (
    <button
      type="button"
      onClick={onClick}
      className="flex flex-col rounded-control border border-line px-3 py-2 text-left text-sm hover:border-accent hover:bg-tint"
    >
      <b className="block font-semibold">{title}</b>
      <span className="text-muted">{text}</span>
    </button>
  );
}

const Cancel = () => <CloseButton className="button button-outline mt-5">Cancel</CloseButton>;

export function InsertDialog({ onPick, onClose }: PickProps<RichNode>) {
  const { size } = useScope();
  const options = Object.entries(uses)
    .filter(([name]) => isWhole(size) || !components.get(name)?.outermost)
    .map(([name, use]): [RichNode, string] => [emptyComponent(name), use]);
  options.push([codeOf('', ''), 'Commands, queries or log lines, exactly as typed.']);
  return (
    <Dialog title="Insert" onClose={onClose}>
      <div className="grid gap-2 sm:grid-cols-2">
        {options.map(([card, use]) => (
          <Option key={use} title={labelOf(card)} text={use} onClick={() => onPick(card)} />
        ))}
      </div>
      <Cancel />
    </Dialog>
  );
}

export function PlaceholderDialog({ onPick, onClose }: PickProps<string>) {
  const { placeholders, shared } = useEditorSite();
  const [query, setQuery] = useState('');
  const options = [
    ['name', 'Our name'],
    ['email.sales', 'Our address for sales'],
    ...Object.entries(shared.claims).map(([id, { label }]) => [`claim.${id}`, label]),
  ]
    .map(([key = '', text = '']) => ({ key, text, title: placeholders[key] ?? '' }))
    .filter(({ title, text }) => `${title} ${text}`.toLowerCase().includes(query.trim().toLowerCase()));
  return (
    <Dialog title="Name or claim" text="It stays in braces here. The page shows its current wording." onClose={onClose}>
      <Field label="Search" type="search" value={query} onChange={({ target }) => setQuery(target.value)} />
      <div className="mt-3 grid h-80 content-start gap-2 overflow-y-auto p-1 sm:grid-cols-2">
        {options.map(({ key, title, text }) => (
          <Option key={key} title={title} text={text} onClick={() => onPick(key)} />
        ))}
        {!options.length && <p className="text-muted">No claim has those words.</p>}
      </div>
      <Cancel />
    </Dialog>
  );
}
