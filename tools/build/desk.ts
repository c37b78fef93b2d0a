import { resolve } from 'node:path';
import tailwindcss from '@tailwindcss/vite';
import { build } from 'vite';

/** The server makes these from the published brand. */
const brandLinks = [
  { rel: 'icon', href: '/favicon.svg' },
  { rel: 'stylesheet', href: '/brand.css' },
];

/** The lead desk is an app of its own, so that none of it is in the site's bundles. */
export async function buildDesk(folder: string) {
  await build({
    configFile: false,
    root: 'src/app/browser',
    logLevel: 'warn',
    // The editor reads documents with the server's own code.
    resolve: {
      alias: { 'csv-parse/sync': 'csv-parse/browser/esm/sync', 'csv-stringify/sync': 'csv-stringify/browser/esm/sync' },
    },
    plugins: [
      tailwindcss(),
      {
        name: 'brand',
        transformIndexHtml: () => brandLinks.map((attrs) => ({ tag: 'link', attrs, injectTo: 'head' })),
      },
    ],
    build: {
      outDir: resolve(folder),
      emptyOutDir: true,
      assetsInlineLimit: 0,
      // Room for React's development build.
      chunkSizeWarningLimit: 800,
      modulePreload: { polyfill: false },
      // The router's "use client" means nothing to an app with no server components.
      rolldownOptions: {
        checks: { bundlerTimings: false },
        onLog: (level, log, report) => (log.code === 'MODULE_LEVEL_DIRECTIVE' ? undefined : report(level, log)),
      },
    },
  });
}
