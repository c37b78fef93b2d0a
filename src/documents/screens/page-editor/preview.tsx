import { Puck, useGetPuck } from '@puckeditor/core';
import {
  createContext,
  type ReactNode,
  use,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { createPortal } from 'react-dom';
import type { FieldPath } from '../../../content/fault';
import { announce } from '../../../desk/ui/announce';
import { SiteContext } from '../../../site/context';
import { Shell } from '../../../site/shell/shell';
import { asText, leavesOf, specOf } from '../fields/spec';
import { useEditorSite } from '../site';
import { useSiteView } from './block-html';
import { clickedField } from './clicked-field';
import { definitionOf, usePuck, valuesOf } from './page-data';
import previewCss from './preview.css?inline';

export const widths = { Desktop: 1280, Phone: 390 };

interface PreviewProps {
  width: number;
  /** A block was clicked. The path starts at the page. */
  onPick(field: FieldPath): void;
}

const FrameContext = createContext({ scale: 1, onPick(_field: FieldPath) {} });

/** The page at a real width, scaled down to fit. */
export function Preview({ width, onPick }: PreviewProps) {
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(width);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom((last) => entry?.contentRect.width || last));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => box.current?.querySelector('iframe')?.setAttribute('title', 'The page as visitors will see it'), []);
  const scale = Math.min(1, room / width);
  return (
    <div ref={box} className="relative h-full overflow-clip">
      <div
        className="absolute top-0 left-1/2 origin-top overflow-clip rounded-t-control border border-b-0 border-line bg-paper"
        style={{ width: width + 2, height: `${100 / scale}%`, transform: `translateX(-50%) scale(${scale})` }}
      >
        <FrameContext value={{ scale, onPick }}>
          <Puck.Preview />
        </FrameContext>
      </div>
    </div>
  );
}

function useClicks(frame?: Document) {
  const { onPick } = use(FrameContext);
  const { placeholders } = useEditorSite();
  const puck = useGetPuck();
  const onClick = useEffectEvent((event: MouseEvent) => {
    const target = event.target as Element;
    // A link or a form would lead the frame away from the page.
    if (target.closest('a, form')) event.preventDefault();
    if (target.closest('#top > :is(header, footer) a')) announce('To change the menus or the footer, open Settings.');
    const element = target.closest<HTMLElement>('[data-block]');
    const { content } = puck().appState.data;
    const at = content.findIndex(({ props }) => props.id === element?.dataset.block);
    if (!element || at < 0) return;
    const block = valuesOf(content[at]?.props);
    const definition = definitionOf(block);
    const leaves = definition ? leavesOf(specOf(definition.schema), block) : [];
    onPick(['blocks', at, ...clickedField(element, event, leaves, placeholders)]);
  });
  useEffect(() => {
    const listener = (event: MouseEvent) => onClick(event);
    frame?.addEventListener('click', listener, true);
    return () => frame?.removeEventListener('click', listener, true);
  }, [frame]);
}

/** Brings the selected block into view, unless enough of it is there already. */
function useFollowSelection(frame?: Document) {
  const selector = usePuck(({ appState }) => appState.ui.itemSelector);
  const id = usePuck(({ selectedItem }) => selectedItem?.props.id);
  useEffect(() => {
    const view = frame?.defaultView;
    if (!selector || !view) return;
    // Puck draws a new block after it has selected it.
    const request = requestAnimationFrame(() => {
      const box = frame.querySelector(`[data-block="${id}"]`)?.getBoundingClientRect();
      if (!box) return;
      const seen = Math.min(box.bottom, view.innerHeight) - Math.max(box.top, 0);
      if (seen < Math.min(box.height, view.innerHeight) / 2) view.scrollBy({ top: box.top - 80 });
    });
    return () => cancelAnimationFrame(request);
  }, [frame, selector, id]);
}

/** What Puck's frame holds: the site's stylesheet, menu and footer round the blocks. */
export function PageFrame({ children, document: frame }: { children: ReactNode; document?: Document }) {
  const { scale } = use(FrameContext);
  const { path, lang } = valuesOf(usePuck(({ appState }) => appState.data.root.props));
  const view = useSiteView(asText(path), asText(lang) || undefined);
  useClicks(frame);
  useFollowSelection(frame);
  useEffect(() => frame?.documentElement.setAttribute('lang', view.lang), [frame, view.lang]);
  return (
    <SiteContext value={view}>
      {frame && createPortal(<style>{`${view.assets.css}${previewCss}:root{--scale:${scale}}`}</style>, frame.head)}
      <Shell>{children}</Shell>
    </SiteContext>
  );
}
