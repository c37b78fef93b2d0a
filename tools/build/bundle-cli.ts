import { build } from 'vite';
import { dependencies } from '../../package.json';

/** The server, the command line and the renderer, as plain JavaScript that needs only the runtime dependencies. */
export async function bundleCli(outDir = 'build/cli') {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    ssr: { noExternal: true, external: Object.keys(dependencies) },
    build: {
      ssr: true,
      outDir,
      target: 'node20',
      rolldownOptions: {
        input: {
          main: 'src/app/cli.ts',
          renderer: 'src/render/renderer-worker.ts',
          importer: 'src/imports/import-worker.ts',
          'backup-worker': 'src/backup/automatic/worker.ts',
          'upload-worker': 'src/render/media/upload-worker.ts',
          'sqlite-worker': 'src/store/sqlite-worker.js',
        },
        checks: { bundlerTimings: false },
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
}
