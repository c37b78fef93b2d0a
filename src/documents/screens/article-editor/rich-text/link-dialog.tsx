import type { Command } from 'prosemirror-state';
import { type FormEvent, useState } from 'react';
import { isSafeLink } from '../../../../content/fields';
import { CloseButton, Dialog } from '../../../../desk/ui/dialog';
import { Field, Select } from '../../../../desk/ui/field';
import { withScheme } from '../../fields/pickers';
import { useEditorSite } from '../../site';
import { insertInline, isBlockSelected } from './commands';
import { marks } from './document';
import { linkAt, setLink } from './links';
import { useScope } from './scope';

/** `onClose` receives the command to run, or nothing if the user cancelled. */
export function LinkDialog({ onClose }: { onClose(command?: Command): void }) {
  const { links } = useEditorSite();
  const { state } = useScope();
  const current: string | undefined = linkAt(state)?.mark.attrs.href;
  const [typed, setTyped] = useState(current ?? '');
  const [words, setWords] = useState('');
  const [refused, setRefused] = useState(false);
  const needsWords = !current && (state.selection.empty || isBlockSelected(state));
  const pages = Object.fromEntries(links.map(({ href, label }) => [href, `${label} (${href})`]));

  function submit(event: FormEvent) {
    event.preventDefault();
    const href = withScheme(typed.trim());
    if (!isSafeLink(href)) return setRefused(true);
    const label = words.trim() || links.find((page) => page.href === href)?.label || typed.trim();
    onClose(needsWords ? insertInline(state.schema.text(label, [marks.link.create({ href })])) : setLink(href));
  }

  return (
    <Dialog title={current ? 'Change the link' : 'Add a link'} onClose={() => onClose()}>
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
            {current ? 'Change link' : 'Add link'}
          </button>
          {current && (
            <button type="button" className="button button-outline ml-auto" onClick={() => onClose(setLink())}>
              Remove link
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
