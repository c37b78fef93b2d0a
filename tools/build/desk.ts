import { rm, writeFile } from 'node:fs/promises';
import { minifyContractRouter } from '@orpc/contract';
import tailwindcss from '@tailwindcss/vite';
import { build, type Rolldown } from 'vite';
import { manifestIn } from '../../src/app/desk-files';
import { router } from '../../src/app/router';
import { openFileCache } from '../../src/render/file-cache';

/** The server makes these from the published brand. */
const brandLinks = [
  { rel: 'icon', href: '/favicon.svg' },
  { rel: 'stylesheet', href: '/brand.css' },
];

/** The lead desk is an app of its own, so that none of it is in the site's bundles. */
export async function buildDesk(folder: string, compressed = true) {
  const { output } = (await build({
    configFile: false,
    root: 'src/app/browser',
    logLevel: 'warn',
    define: { 'import.meta.env.API_ROUTES': JSON.stringify(minifyContractRouter(router)) },
    // The editor reads documents with the server's own code.
    resolve: {
      alias: {
        'csv-parse/sync': 'csv-parse/browser/esm/sync',
        'csv-stringify/sync': 'csv-stringify/browser/esm/sync',
      },
    },
    plugins: [
      tailwindcss(),
      {
        name: 'brand',
        transformIndexHtml: () => brandLinks.map((attrs) => ({ tag: 'link', attrs, injectTo: 'head' })),
      },
    ],
    build: {
      write: false,
      assetsInlineLimit: 0,
      // Room for React's development build.
      chunkSizeWarningLimit: 800,
      modulePreload: { polyfill: false },
      // The router's "use client" means nothing to an app with no server components.
      rolldownOptions: {
        // Without these groups, what the screens share becomes dozens of tiny files. A group takes its imports along.
        output: {
          codeSplitting: {
            groups: [
              { name: 'desk', tags: ['$initial'] },
              {
                name: 'ui',
                test: /src\/(desk\/ui\/|(site\/ui\/chip|lib\/slug|forms\/(released|form|fields|offer|source)|content\/languages\/languages|content\/document-name|documents\/screens\/(site|lists|states|unsent|fault-list))\.)/,
              },
              { name: 'media', test: /screens\/media\// },
              { name: 'fields', test: /screens\/fields\/(?!colour|schema-body)/ },
              { name: 'body', test: /site\/blog\/body\/|articles\/(front-matter|pieces)\.|other-articles/ },
              {
                name: 'site',
                test: /site\/(seo\/|art\/logo|blog\/cover)|content\/(openings|kinds\/(vendor|product-facts))\./,
              },
            ],
          },
        },
        checks: { bundlerTimings: false },
        onLog: (level, log, report) => (log.code === 'MODULE_LEVEL_DIRECTIVE' ? undefined : report(level, log)),
      },
    },
  })) as Rolldown.RolldownOutput;

  await rm(folder, { recursive: true, force: true });
  const cache = openFileCache(folder, [], 'desk');
  const entries = output.map(async (file) => {
    const isText = compressed && /\.(js|css)$/.test(file.fileName);
    return [`/${file.fileName}`, await cache.putAsset(file.type === 'chunk' ? file.code : file.source, isText)];
  });
  await writeFile(manifestIn(folder), JSON.stringify(Object.fromEntries(await Promise.all(entries))));
}
