import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Palette } from '../content/palette';

// HTML mail uses tables and inline styles, because some mail clients support nothing else.

const table = { role: 'presentation', cellPadding: 0, cellSpacing: 0 };
export const fontFamily = "-apple-system, 'Segoe UI', Roboto, Arial, sans-serif";

interface Layout {
  title: string;
  /** The company's name. */
  name: string;
  colour: Palette;
  body: ReactNode;
  footer: ReactNode;
}

/** Outlook for Windows ignores `max-width`, so it gets a table of fixed width, in comments that only it reads. */
const forOutlook = (html: string) =>
  html
    .replace(/<body[^>]*>/, '$&<!--[if mso]><table role="presentation" align="center" width="600"><tr><td><![endif]-->')
    .replace('</body>', '<!--[if mso]></td></tr></table><![endif]-->$&');

export const htmlMail = ({ title, name, colour, body, footer }: Layout) =>
  `<!doctype html>${forOutlook(
    renderToStaticMarkup(
      <html lang="en">
        <head>
          <meta charSet="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <title>{title}</title>
        </head>
        <body style={{ margin: 0, padding: '20px 12px', backgroundColor: colour.tint }}>
          <table
            {...table}
            align="center"
            width="100%"
            style={{ maxWidth: 600, tableLayout: 'fixed', fontFamily, wordBreak: 'break-word' }}
          >
            <tbody>
              <tr>
                <td style={{ padding: '18px 28px', backgroundColor: colour.night, color: '#fff', fontSize: 18 }}>
                  <b>{name}</b>
                </td>
              </tr>
              <tr>
                <td style={{ padding: 28, backgroundColor: '#fff', color: colour.ink }}>{body}</td>
              </tr>
              <tr>
                <td style={{ padding: '18px 28px', color: colour.muted, fontSize: 13, lineHeight: 1.6 }}>{footer}</td>
              </tr>
            </tbody>
          </table>
        </body>
      </html>,
    ),
  )}`;

/** Buttons side by side, in the brand's colour or, with `quiet`, on a tint. */
export function MailButtons({
  links,
  colour,
  quiet,
}: {
  links: { label: string; href: string }[];
  colour: Palette;
  quiet?: boolean;
}) {
  const [backgroundColor, color] = quiet ? [colour.tint, colour.ink] : [colour.brand, '#fff'];
  return (
    <table {...table} style={{ marginTop: 10 }}>
      <tbody>
        <tr>
          {links.flatMap(({ label, href }) => [
            <td key={label} style={{ borderRadius: 8, backgroundColor }}>
              <a
                href={href}
                style={{
                  display: 'block',
                  padding: '13px 16px',
                  color,
                  fontWeight: 600,
                  textDecoration: 'none',
                  whiteSpace: 'nowrap',
                }}
              >
                {label}
              </a>
            </td>,
            <td key={`after ${label}`} width={8} />,
          ])}
        </tr>
      </tbody>
    </table>
  );
}
