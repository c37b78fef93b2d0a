import { type CSSProperties, createElement, type ReactNode } from 'react';
import type { Part, Piece } from '../../content/articles/pieces';
import type { Palette } from '../../content/palette';
import { perObject } from '../../lib/memo';
import { fontFamily } from '../../mail/layout';
import { wordsOfPiece } from './plain-pieces';

const monospace = 'Consolas,Menlo,monospace';
const gap = '0 0 16px';

/** Every style is repeated on each element and counts towards the mail's size, so they are few and short. */
const stylesFor = perObject((colour: Palette): Record<string, CSSProperties> => {
  const heading = (fontSize: number) => ({ margin: '28px 0 10px', fontSize, lineHeight: 1.25 });
  const list = { margin: gap, paddingLeft: 24 };
  const line = `1px solid ${colour.line}`;
  return {
    p: { margin: gap },
    h2: heading(22),
    h3: heading(19),
    h4: heading(16),
    h5: heading(16),
    h6: heading(16),
    ul: list,
    ol: list,
    li: { marginBottom: 6 },
    a: { color: colour.accent },
    code: { fontFamily: monospace, fontSize: '90%' },
    pre: { margin: gap, fontFamily: monospace, fontSize: 13, whiteSpace: 'pre-wrap' },
    blockquote: { margin: gap, paddingLeft: 16, borderLeft: `3px solid ${colour.brand}` },
    hr: { margin: '24px 0', border: 0, borderTop: line },
    // With pictures off, these are the styles of the alt text.
    img: { maxWidth: '100%', height: 'auto', color: colour.muted, fontSize: 14 },
    aside: { margin: gap, color: colour.muted, fontSize: 14 },
    table: { margin: gap, fontFamily, fontSize: 14, borderCollapse: 'collapse', wordBreak: 'normal' },
    th: { borderBottom: `2px solid ${colour.field}` },
    td: { borderBottom: line },
    box: { padding: '16px 16px 0', backgroundColor: colour.tint, color: colour.ink },
  };
});

/** Draws what `plainPieces` gives. */
export function mailHtml(pieces: Piece[], colour: Palette): ReactNode[] {
  const styles = stylesFor(colour);
  const all = (some: Piece[] = []) => some.map((piece, key) => (typeof piece === 'string' ? piece : draw(piece, key)));

  /** Outlook pads and colours only a table's cell. */
  const box = (key: number, content: ReactNode) => (
    <table
      key={key}
      role="presentation"
      width="100%"
      cellSpacing={0}
      style={{ margin: gap, tableLayout: 'fixed', fontFamily }}
    >
      <tbody>
        <tr>
          <td style={styles.box}>{content}</td>
        </tr>
      </tbody>
    </table>
  );

  function draw(part: Part, key: number): ReactNode {
    const { tag, children } = part;
    const { id, ...props } = part.props ?? {};
    const style = styles[tag];
    switch (tag) {
      case 'box':
        return box(key, all(children));
      case 'pre':
        return box(key, <pre style={style}>{wordsOfPiece(part)}</pre>);
      case 'aside':
        return createElement('p', { key, style }, all(children));
      case 'img':
        // React would add a preload link to the head for any picture that is not lazy.
        return createElement(
          'p',
          { key, style: { margin: '0 0 10px' } },
          createElement('img', { ...props, loading: 'lazy', style }),
        );
      case 'table':
        return (
          <div key={key} style={{ overflowX: 'auto' }}>
            <table width="100%" cellPadding={6} style={style}>
              <tbody>{all(children)}</tbody>
            </table>
          </div>
        );
      case 'th':
      case 'td': {
        // Words stay whole, but a hash or an address must break, or the table would be wider than a phone.
        const breaks = /[^\s-]{14}/.test(wordsOfPiece(part)) && { wordBreak: 'break-word' };
        const align = props.align ?? (tag === 'th' ? 'left' : undefined);
        return createElement(tag, { key, align, valign: 'top', style: { ...style, ...breaks } }, all(children));
      }
      default:
        return createElement(tag, { ...props, key, style }, children && all(children));
    }
  }
  return all(pieces);
}
