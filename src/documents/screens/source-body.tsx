import { useEffect, useRef, useState } from 'react';
import { readDocumentFile, readDraft, writeDocumentFile } from '../../render/document-files';
import type { BodyProps } from './body';

/** Edits a document as its file. The text stays as it is typed until the data is changed from outside. */
export default function SourceBody({ file, data, onChange, readOnly, goTo }: BodyProps) {
  const area = useRef<HTMLTextAreaElement>(null);
  const [shown, setShown] = useState(() => ({ data, text: writeDocumentFile(file, data) }));
  if (shown.data !== data) setShown({ data, text: writeDocumentFile(file, data) });

  function type(text: string) {
    const typed = { text, data: readDraft(file, text) };
    setShown(typed);
    onChange(typed.data);
  }
  useEffect(() => {
    if (!area.current || !goTo) return;
    const read = readDocumentFile(file, area.current.value);
    selectLine(area.current, goTo.line ?? ('data' in read ? read.lineOf(goTo.field ?? []) : undefined) ?? 1);
  }, [goTo, file]);
  return (
    <textarea
      ref={area}
      aria-label="Source"
      value={shown.text}
      readOnly={readOnly}
      onChange={({ target }) => type(target.value)}
      spellCheck={false}
      wrap={/\.mdx?$/.test(file) ? 'soft' : 'off'}
      className="block size-full resize-none bg-white p-6 font-mono text-sm leading-6 -outline-offset-2"
    />
  );
}

function selectLine(area: HTMLTextAreaElement, line: number) {
  const lines = area.value.split('\n');
  const end = lines.slice(0, line).join('\n').length;
  const start = end - (lines[line - 1]?.length ?? 0);
  area.scrollTop = line * Number.parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2;
  // The estimate above is too small when lines wrap. Focusing again makes the browser scroll the caret into view.
  area.blur();
  area.setSelectionRange(start, start);
  area.focus();
  area.setSelectionRange(start, end);
}
