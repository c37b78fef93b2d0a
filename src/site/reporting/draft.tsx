import { useRef, useState } from 'react';
import type { ReportingWords } from '../../content/words/reporting';

export function Draft({ text, words }: { text: string; words: ReportingWords['draft'] }) {
  const textElement = useRef<HTMLPreElement>(null);
  const [last, setLast] = useState<{ text: string; message: string }>();

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, message: words.copied });
    } catch {
      getSelection()?.selectAllChildren(textElement.current as Node);
      setLast({ text, message: words.copyByHand });
    }
  }

  return (
    <div className="card break-inside-avoid p-5 sm:p-8">
      <h2 className="text-h4">{words.title}</h2>
      <p className="mt-1 text-sm text-muted">{words.help}</p>
      <pre ref={textElement} className="mt-4 rounded-control bg-tint p-4 font-mono text-xs whitespace-pre-wrap">
        {text}
      </pre>
      <div className="mt-4 flex items-center gap-4 print:hidden">
        <button type="button" onClick={copy} className="button button-outline flex-none">
          {words.copy}
        </button>
        <p role="status" className="text-sm text-muted">
          {last?.text === text && last.message}
        </p>
      </div>
    </div>
  );
}
