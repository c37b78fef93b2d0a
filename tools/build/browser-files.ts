import { resolve } from 'node:path';
import tailwindcss from '@tailwindcss/vite';
import { build, type Plugin, type Rolldown } from 'vite';
import type { Assets } from '../../src/site/context';

const smallPreloadHelper: Plugin = {
  name: 'small-preload-helper',
  enforce: 'pre',
  resolveId: (id) => (id === '\0vite/preload-helper.js' ? resolve('src/site/browser/preload.ts') : undefined),
};

const sharedByIslands =
  /node_modules\/(react|react-dom|scheduler)\/|\/(placeholders|chip|with-count|use-hydrated|dialog-link|pre-hydration-values)\.tsx?$/;

/** Bundles the stylesheet, the main script, the islands and the font. None of them depends on the documents. */
export async function bundleBrowserFiles(): Promise<{ assets: Assets; files: Record<string, string | Uint8Array> }> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [tailwindcss(), smallPreloadHelper],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      cssMinify: true,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: { main: 'src/site/browser/main.ts', styles: 'src/site/styles/site.css' },
        // The main script names every chunk, so the small modules that islands share travel with React as one.
        output: { codeSplitting: { groups: [{ name: 'shared', test: sharedByIslands }] } },
        checks: { bundlerTimings: false },
      },
    },
  })) as Rolldown.RolldownOutput;

  const all = Object.fromEntries(
    output.map((file) => [`/${file.fileName}`, file.type === 'chunk' ? file.code : file.source]),
  );
  const address = (pattern: RegExp) => Object.keys(all).find((name) => pattern.test(name)) ?? '';
  const { [address(/\/styles-.*\.css$/)]: css, ...files } = all;
  const assets = {
    css: `${css}`.trim(),
    script: address(/\/main-.*\.js$/),
    font: address(/instrument-sans.*\.woff2$/),
  };
  return { assets, files };
}
