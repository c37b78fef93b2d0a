import { useLayoutEffect, useRef } from 'react';
import { usePreviewData } from '../site';

const sheets = new Map<string, CSSStyleSheet>();

/** The site's stylesheet, parsed once for all thumbnails. */
function sheetOf(css: string) {
  const known = sheets.get(css);
  if (known) return known;
  const [sheet, properties] = [new CSSStyleSheet(), new CSSStyleSheet()];
  sheet.replaceSync(css.replaceAll(':root', ':host'));
  // `@property` rules have no effect in a shadow root, so they are registered on the document.
  for (const rule of sheet.cssRules) if (rule instanceof CSSPropertyRule) properties.insertRule(rule.cssText);
  document.adoptedStyleSheets.push(properties);
  sheets.set(css, sheet);
  return sheet;
}

interface ThumbnailProps {
  html: string;
  /** The width at which the HTML is laid out, before it is scaled down. */
  width: number;
  padded?: boolean;
  className?: string;
}

/**
 * A scaled-down view of site HTML. A shadow root isolates its styles from the desk's, at far less cost than an iframe.
 */
export function Thumbnail({ html, width, padded, className = 'aspect-video' }: ThumbnailProps) {
  const { css } = usePreviewData();
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = host.current;
    if (!element) return;
    const root = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
    const page = Object.assign(document.createElement('div'), { className: 'tone-paper', innerHTML: html });
    page.style.cssText = `position:absolute;display:grid;align-content:safe center;width:${width}px;padding:${padded ? 32 : 0}px;
      font:var(--text-body)/1.6 var(--font-sans);overflow-wrap:break-word;transform-origin:0 0`;
    root.adoptedStyleSheets = [sheetOf(css)];
    root.replaceChildren(page);
    const observer = new ResizeObserver(() => {
      const scale = element.clientWidth / width;
      Object.assign(page.style, { scale, minHeight: `${element.clientHeight / scale}px` });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [html, width, padded, css]);
  return <div ref={host} inert className={`relative overflow-clip [content-visibility:auto] ${className}`} />;
}
