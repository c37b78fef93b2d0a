import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import type { FieldPath } from '../../../content/fault';
import { announce } from '../../../desk/ui/announce';
import { isPaused } from '../../../desk/ui/pause';
import { SiteContext } from '../../../site/context';
import { Shell } from '../../../site/shell/shell';
import { useReadOnly } from '../fields/read-only';
import { asText, leavesOf, specOf } from '../fields/spec';
import { useUndoKeys } from '../fields/undo';
import { blankPage } from '../forms-and-jobs/site-frame';
import { useEditorSite, usePreviewData } from '../site';
import { useSiteView } from './block-html';
import { BlockViews } from './block-view';
import { clickedField } from './clicked-field';
import { definitionOf, usePage } from './page-data';
import previewCss from './preview.css?inline';

export const widths = { Desktop: 1280, Phone: 390 };

interface PreviewProps {
  width: number;
  /** Called when a block is clicked, with the field's path from the root of the page. */
  onPick(field: FieldPath): void;
}

/** The page at a real width, scaled down to fit. */
export function Preview({ width, onPick }: PreviewProps) {
  const { css } = usePreviewData();
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(width);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom((last) => entry?.contentRect.width || last));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const [frame, setFrame] = useState<Document | null>();
  const scale = Math.min(1, room / width);
  return (
    <div ref={box} className="relative h-full overflow-clip">
      <div
        className="absolute top-0 left-1/2 origin-top overflow-clip rounded-t-control border border-b-0 border-line bg-paper"
        style={{ width: width + 2, height: `${100 / scale}%`, transform: `translateX(-50%) scale(${scale})` }}
      >
        <iframe
          title="The page as visitors will see it"
          srcDoc={blankPage}
          onLoad={({ currentTarget }) => setFrame(currentTarget.contentDocument)}
          className="size-full"
        />
        {frame && createPortal(<FrameContent {...{ frame, css, scale, onPick }} />, frame.body)}
      </div>
    </div>
  );
}

function useClicks(frame: Document, onPick: PreviewProps['onPick']) {
  const { placeholders } = useEditorSite();
  const { items } = usePage();
  const onClick = useEffectEvent((event: MouseEvent) => {
    const target = event.target as Element;
    // Following a link or submitting a form would navigate the iframe away from the preview.
    if (target.closest('a, form')) event.preventDefault();
    // The second click of a double click in the gallery, which has closed, lands here.
    if (event.detail > 1 && isPaused()) return;
    if (target.closest('#top > :is(header, footer) a')) announce('To change the menus or the footer, open Settings.');
    const element = target.closest<HTMLElement>('[data-block]');
    const at = items.findIndex(({ id }) => id === element?.dataset.block);
    if (!element || at < 0) return;
    const block = items[at]?.block ?? {};
    const definition = definitionOf(block);
    const leaves = definition ? leavesOf(specOf(definition.schema), block) : [];
    onPick(['blocks', at, ...clickedField(element, event, leaves, placeholders)]);
  });
  useEffect(() => {
    const listener = (event: MouseEvent) => onClick(event);
    frame.addEventListener('click', listener, true);
    return () => frame.removeEventListener('click', listener, true);
  }, [frame]);
}

/** Scrolls to the selected block when it is chosen or moved, unless enough of it is in view already. */
function useFollowSelection(frame: Document) {
  const { items, selected } = usePage();
  const at = items.findIndex(({ id }) => id === selected);
  const readOnly = useReadOnly();
  const last = useRef<{ selected?: string; at?: number }>({});
  useEffect(() => {
    // A colleague who moves the block does not scroll the watcher's view.
    const shouldFollow = selected !== last.current.selected || (at !== last.current.at && !readOnly);
    last.current = { selected, at };
    const view = frame.defaultView;
    const box = frame.querySelector(`[data-block="${selected}"]`)?.getBoundingClientRect();
    if (!shouldFollow || !view || !box) return;
    const visible = Math.min(box.bottom, view.innerHeight) - Math.max(box.top, 0);
    if (visible < Math.min(box.height, view.innerHeight) / 2) view.scrollBy({ top: box.top - 80 });
  }, [frame, selected, at, readOnly]);
}

interface FrameProps extends Pick<PreviewProps, 'onPick'> {
  frame: Document;
  css: string;
  scale: number;
}

/** Renders the blocks with the site's stylesheet, header and footer. */
function FrameContent({ frame, css, scale, onPick }: FrameProps) {
  const { details, history } = usePage();
  const { path, lang } = details;
  const view = useSiteView(asText(path), asText(lang) || undefined);
  useClicks(frame, onPick);
  useFollowSelection(frame);
  useUndoKeys(frame, history);
  useEffect(() => frame.documentElement.setAttribute('lang', view.lang), [frame, view.lang]);
  return (
    <SiteContext value={view}>
      {createPortal(<style>{`${css}${previewCss}:root{--scale:${scale}}`}</style>, frame.head)}
      <Shell>
        <BlockViews />
      </Shell>
    </SiteContext>
  );
}
