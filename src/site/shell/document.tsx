import type { ReactNode } from 'react';
import { useSite } from '../context';
import { FormDialogs } from '../lead-form/form-dialogs';
import { Head, type PageMeta } from '../seo/head';
import { AnnouncementBar } from './announcement';
import { Shell } from './shell';
import { TrackingChoice } from './tracking-choice';

interface DocumentProps {
  meta: PageMeta;
  /** Leaves out all JavaScript, as on a page that shows visitor input. */
  scriptless?: boolean;
  children: ReactNode;
}

/** The whole HTML document. The stylesheet is embedded, so that the first paint needs no further request. */
export function Document({ meta, scriptless, children }: DocumentProps) {
  const { assets, lang } = useSite();
  return (
    <html lang={`${lang}-IN`}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content={assets.themeColour} />
        <Head {...meta} />
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
        <link rel="preload" href={assets.font} as="font" type="font/woff2" crossOrigin="" />
        <style>{assets.css}</style>
      </head>
      <body>
        <Shell
          under={meta.crumbs?.at(-2)?.path}
          byModel={meta.byModel}
          announcement={<AnnouncementBar scriptless={scriptless} />}
        >
          {children}
        </Shell>
        {!scriptless && <FormDialogs />}
        {!scriptless && <TrackingChoice />}
        {!scriptless && <script type="module" src={assets.script} />}
      </body>
    </html>
  );
}
