import { $createLinkNode, $isLinkNode, $toggleLink } from '@lexical/link';
import {
  $createTextNode,
  $findMatchingParent,
  $getRoot,
  $getSelection,
  $insertNodes,
  $isRangeSelection,
  type LexicalEditor,
} from 'lexical';
import { type FormEvent, useState } from 'react';
import { isSafeLink } from '../../../../content/fields';
import { CloseButton, Dialog } from '../../../../desk/ui/dialog';
import { Field, Select } from '../../../../desk/ui/field';
import { withScheme } from '../../fields/pickers';
import { useEditorSite } from '../../site';

function $linkAtCaret() {
  const selection = $getSelection();
  const [first] = $isRangeSelection(selection)
    ? selection.isCollapsed()
      ? [selection.anchor.getNode()]
      : selection.getNodes()
    : [];
  return first && $findMatchingParent(first, $isLinkNode);
}

function $removeLink() {
  const link = $linkAtCaret();
  for (const child of link?.getChildren() ?? []) link?.insertBefore(child);
  link?.remove();
}

/** `onClose` receives the editor update to apply, or nothing if the user cancelled. */
export function LinkDialog({ editor, onClose }: { editor: LexicalEditor; onClose($change?: () => void): void }) {
  const { links } = useEditorSite();
  const [found] = useState(() =>
    editor.getEditorState().read(() => ({ href: $linkAtCaret()?.getURL(), words: $getSelection()?.getTextContent() })),
  );
  const [typed, setTyped] = useState(found.href ?? '');
  const [words, setWords] = useState('');
  const [refused, setRefused] = useState(false);
  const needsWords = !found.href && !found.words;
  const pages = Object.fromEntries(links.map(({ href, label }) => [href, `${label} (${href})`]));

  function submit(event: FormEvent) {
    event.preventDefault();
    const href = withScheme(typed.trim());
    if (!isSafeLink(href)) return setRefused(true);
    onClose(() => {
      const link = $linkAtCaret();
      if (link) return link.setURL(href);
      if (!needsWords) return $toggleLink(href);
      if (!$getSelection()) $getRoot().selectEnd();
      const label = words.trim() || links.find((page) => page.href === href)?.label || typed.trim();
      $insertNodes([$createLinkNode(href).append($createTextNode(label))]);
    });
  }

  return (
    <Dialog title={found.href ? 'Change the link' : 'Add a link'} onClose={() => onClose()}>
      <form onSubmit={submit} className="grid gap-3.5">
        <div>
          <Field
            label="Address"
            placeholder="https://…"
            spellCheck={false}
            value={typed}
            aria-invalid={refused}
            onChange={({ target }) => {
              setTyped(target.value);
              setRefused(false);
            }}
          />
          <p role="alert" className="field-error">
            {refused && 'A link must begin with https://, mailto: or tel:, or with / for a page of this site.'}
          </p>
        </div>
        <Select
          label="Or a page of this site"
          none="Choose…"
          options={pages}
          value={Object.hasOwn(pages, typed) ? typed : ''}
          onChange={({ target }) => {
            setTyped(target.value);
            setRefused(false);
          }}
        />
        {needsWords && <Field label="Words to show" value={words} onChange={({ target }) => setWords(target.value)} />}
        <div className="mt-2 flex flex-wrap gap-3">
          <CloseButton className="button button-outline">Cancel</CloseButton>
          <button type="submit" className="button">
            {found.href ? 'Change link' : 'Add link'}
          </button>
          {found.href && (
            <button type="button" className="button button-outline ml-auto" onClick={() => onClose($removeLink)}>
              Remove link
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
