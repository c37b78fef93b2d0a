import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { type Documents, writeDocuments } from '../../test/support/documents';

/**
 * The origins of servers that the current test has stopped. An open desk keeps polling them, and those errors are
 * ignored.
 */
export const stoppedOrigins = new Set<string>();

/**
 * Runs `xdr-site serve` in a scratch folder, so that the developer's `.env` and store are not touched. `documents` are
 * published over the shipped ones before it starts.
 */
export async function runSite(settings = {}, documents: Documents = {}, program = resolve('bin/xdr-site.js')) {
  const folder = await mkdtemp(join(tmpdir(), 'xdr-site-e2e-'));
  const env = {
    PATH: process.env.PATH,
    PORT: '0',
    DESK_PORT: '0',
    LEADS_PER_MINUTE: '0',
    LOG_LEVEL: 'error',
    ...settings,
  };
  const cli = async (...args: string[]) =>
    (await promisify(execFile)(process.execPath, [program, ...args], { cwd: folder, env, maxBuffer: 1e8 })).stdout;
  const publish = async (some: Documents) => cli('content', 'import', await writeDocuments(folder, some));
  if (Object.keys(documents).length) await publish(documents);

  const server = spawn(process.execPath, [program, 'serve'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');

  let output = '';
  const url = await new Promise<string>((found, failed) => {
    exited.then(() => failed(new Error(`The server stopped:\n${output}`)));
    server.stdout.on('data', (chunk) => {
      output += chunk;
      const address = /The site is at (\S+)\s/.exec(output)?.[1];
      if (address) found(address);
    });
  });

  const leads = async () => JSON.parse(await cli('leads', 'export', '--format', 'json'));

  return {
    url,
    folder,
    cli,
    publish,
    leads,
    leadsFrom: async (email: string) => (await leads()).filter((lead) => lead.fields.email === email),
    output: () => output,
    async stop() {
      for (const [origin] of output.matchAll(/http:\/\/[^\s/]+/g)) stoppedOrigins.add(origin);
      server.kill();
      await exited;
      await rm(folder, { recursive: true });
    },
  };
}

export type RunningSite = Awaited<ReturnType<typeof runSite>>;
