import { useEffect } from 'react';
import type { Fault } from '../../../content/fault';
import { sentenceOf } from '../fields/labelled';
import type { OpenedBlock } from './markdown/open-article';

/** Finds the rendered block for a line of the file. Empty paragraphs are skipped, because they are not saved. */
function elementAt(text: Element, blocks: OpenedBlock[], line: number) {
  const before = blocks.filter(({ lastLine }) => lastLine < line).flatMap(({ nodes }) => nodes).length;
  return [...text.children].filter((child) => child.textContent.trim() || child.matches('hr, div'))[before];
}

/** Shows each fault in the body below its block, and scrolls to the fault that the user clicked. */
export function useFaultMarks(
  holder: HTMLElement | null,
  currentBlocks: () => OpenedBlock[],
  faults: Fault[],
  goTo?: Fault,
) {
  const textOf = () => holder?.querySelector<HTMLElement>('[contenteditable]');
  const inBody = faults.filter(({ line, field }) => line && !field);

  // biome-ignore lint/correctness/useExhaustiveDependencies: line numbers refer to the text that was checked, so edits must not move the marks
  useEffect(() => {
    const text = textOf();
    if (!text || !inBody.length) return;
    const blocks = currentBlocks();
    const marked = inBody.map(({ line = 0, message }) => {
      const element = elementAt(text, blocks, line);
      element?.setAttribute('data-fault', sentenceOf('This', message));
      return element;
    });
    return () => {
      for (const element of marked) element?.removeAttribute('data-fault');
    };
  }, [JSON.stringify(inBody), holder]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: it must run only once for each click
  useEffect(() => {
    const text = textOf();
    const element = text && goTo && !goTo.field && elementAt(text, currentBlocks(), goTo.line ?? 0);
    if (!element) return;
    const button = element.querySelector('button');
    (button ?? text).focus({ preventScroll: true });
    if (!button) getSelection()?.collapse(element, 0);
    element.scrollIntoView({ block: 'center' });
  }, [goTo, holder]);
}
