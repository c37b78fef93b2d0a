import { useEffect, useRef } from 'react';
import type { BodyProps } from './body';

/** Edits the document's raw text. It is also the fallback when the usual editor cannot parse the text. */
export function SourceBody({ file, text, onChange, goTo }: BodyProps) {
  const area = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (area.current && goTo) selectLine(area.current, goTo.line ?? 1);
  }, [goTo]);
  return (
    <textarea
      ref={area}
      aria-label="Source"
      defaultValue={text}
      onChange={({ target }) => onChange(target.value)}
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
