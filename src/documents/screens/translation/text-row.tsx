import { useEffect, useId, useRef } from 'react';
import { type Translation, translatedLanguages } from '../../../content/kinds/translations';
import { readMarkdown } from '../../../content/rich-text/markdown';
import { EditButton, useReadOnly } from '../fields/read-only';

export type Entry = Translation['texts'][number];

interface RowProps extends Entry {
  label: string;
  lang: Translation['lang'];
  earlier?: Entry;
  fault?: string;
  /** A new object each time that this row's fault is clicked, which focuses the row. */
  focusRequest?: object;
  write(text: string): void;
}

/** One English text, with its translation beside it. */
export function TextRow({ label, original, text, lang, earlier, fault, focusRequest, write }: RowProps) {
  const id = useId();
  const readOnly = useReadOnly();
  const textarea = useRef<HTMLTextAreaElement>(null);
  useEffect(() => void (focusRequest && textarea.current?.focus()), [focusRequest]);
  return (
    <div className="grid gap-x-6 gap-y-1 border-b border-line/60 py-3 md:grid-cols-2">
      <div>
        <p className="text-xs text-muted">{label}</p>
        <label htmlFor={id}>{original}</label>
      </div>
      <div>
        <textarea
          id={id}
          ref={textarea}
          lang={lang}
          rows={Math.ceil(original.length / 60)}
          value={text}
          readOnly={readOnly}
          placeholder={`In ${translatedLanguages[lang]}`}
          aria-invalid={Boolean(fault)}
          aria-describedby={`${id}fault`}
          onChange={({ target }) => write(target.value)}
          className="control field-sizing-content min-h-0"
        />
        <p id={`${id}fault`} className="field-error">
          {fault}
        </p>
        {readMarkdown(original) && (
          <p className="mt-1 text-xs text-muted">
            Put the same signs round your words: **bold**, *italic* and [a link](its address, unchanged).
          </p>
        )}
        {earlier && (
          <p className="mt-1 text-sm text-muted">
            It used to say “{earlier.original}”.{' '}
            <EditButton className="link" onClick={() => write(earlier.text)}>
              Start from that translation
            </EditButton>
          </p>
        )}
      </div>
    </div>
  );
}
