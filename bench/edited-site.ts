import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { writeDocuments } from '../test/support/documents';
import { deskToken, launchWith } from './launch';
import { type Size, sampleFiles } from './sample-site';

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A checkout's own server, on a store into which its own command has imported a site of this size. */
export async function siteOfSize(checkout: string, size: Size, settings: NodeJS.ProcessEnv = {}) {
  const program = resolve(checkout, 'bin/xdr-site.js');
  const dataDir = await mkdtemp(join(tmpdir(), 'xdr-site-bench-'));
  const files = await writeDocuments(dataDir, await sampleFiles(size));
  const importMs = await milliseconds(() =>
    promisify(execFile)(process.execPath, [program, 'content', 'import', files], {
      cwd: dataDir,
      env: { DATA_DIR: dataDir, ...settings },
    }),
  );
  const start = () => launchWith({ DATA_DIR: dataDir, ...settings }, program, 'serve');
  let server = await start();

  async function api(path: string, body?: object) {
    const reply = await fetch(new URL(`/api/${path}`, server.deskUrl), {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${deskToken}`, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const answer = await reply.json();
    if (!reply.ok || answer.faults?.length) throw new Error(`${path}: ${JSON.stringify(answer).slice(0, 500)}`);
    return answer;
  }

  /** Resolves when the address, which may be a whole URL, is served with these words. */
  async function served(address: string, words: string) {
    const read = async () =>
      (await fetch(new URL(address, server.url), { headers: { 'accept-encoding': 'br' } })).text();
    while (!(await read()).includes(words)) await sleep(10);
  }

  /** Opens a document as the editor does. Release 7787745 edits text, and later ones edit data. */
  async function open(file: string) {
    const { id, data, text, ...opened } = await api(`editor/document?file=${file}`);
    let { version } = opened;
    const drafts = () => ({ drafts: [{ file: opened.file, version }] });
    async function saveAs(edit: object) {
      ({ version } = await api('editor/save', { ...edit, version, tab: 'bench' }));
    }
    return {
      save: (from: string, to: string) =>
        saveAs(
          text
            ? { file, text: text.replace(from, to) }
            : { id, data: JSON.parse(JSON.stringify(data).replace(from, to)) },
        ),
      replace: (whole: object) => saveAs(text ? { file, text: JSON.stringify(whole) } : { id, data: whole }),
      review: () => api('editor/review', drafts()),
      publish: () => api('editor/publish', drafts()),
      previewLink: async () => (await api('editor/previews', { file, hours: 1 })).url,
    };
  }

  return {
    importMs,
    server: () => server,
    api,
    served,
    open,
    /** Stops the server, and starts one that has the store but no pages. */
    async restartEmpty() {
      await server.stop();
      await rm(join(dataDir, 'site'), { recursive: true });
      server = await start();
    },
    async stop() {
      await server.stop();
      await rm(dataDir, { recursive: true });
    },
  };
}

export type EditedSite = Awaited<ReturnType<typeof siteOfSize>>;

export async function withSite<Result>(
  checkout: string,
  size: Size,
  work: (site: EditedSite) => Promise<Result>,
  settings?: NodeJS.ProcessEnv,
) {
  const site = await siteOfSize(checkout, size, settings);
  return work(site).finally(site.stop);
}
