import { defineConfig } from 'vitest/config';

/** `npm run test:long` sets the mode: it runs the fault and load suites, which `npm test` leaves out. */
export default defineConfig(({ mode }) => ({
  test: {
    ...(mode === 'long'
      ? { include: ['{src,test}/**/*.long.test.ts'], maxWorkers: 2 }
      : // These spend much of their time waiting for a server, so they gain from more workers than cores.
        { include: ['{src,content,tools,test}/**/*.test.ts'], exclude: ['**/*.long.test.ts'], maxWorkers: 4 }),
    // Loading the server afresh for each file would take longer than most files' tests.
    isolate: false,
    unstubEnvs: true,
    // Generous, because tests start real servers and assert nothing about speed.
    testTimeout: 180_000,
    hookTimeout: 60_000,
  },
}));
