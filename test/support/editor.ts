import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { loadBuiltSite } from '../../src/publishing/built-site';
import { writeDocumentFile } from '../../src/render/document-files';
import type { Engine } from '../../src/store/store';
import { asData } from './data';
import { signInAs } from './desk';
import { startServerOn } from './server';
import { scratchEnv, storeAt } from './stores';

/** The real server with the built site, which can publish, and a marketer who is signed in. */
export async function startEditor(engine: Engine = 'sqlite', settings = {}) {
  const env = { ...(await scratchEnv(engine)), ...settings };
  const site = await loadBuiltSite(env.DATA_DIR, undefined, { siteUrl: env.SITE_URL });
  const server = { ...(await startServerOn(env, site)), store: await storeAt(env) };
  const visit = async (path: string) => {
    const reply = await fetch(new URL(path, server.url));
    return { status: reply.status, headers: reply.headers, url: reply.url, text: await reply.text() };
  };
  return { server, visit, asha: await editorFor(server, 'asha') };
}

/** A client for the editor's API, which acts as one browser tab of a new person. */
export async function editorFor(server, name: string, role = 'marketer') {
  const person = await signInAs(server, [role], name);
  const tab = randomUUID();
  const api = (path, body?) => person.api(`editor/${path}`, body);
  const list = async (path) => JSON.parse((await person.ask(`/api/editor/${path}`)).text);
  /** The document as it is now, also as the text that the Source view would show. */
  async function open(file) {
    const document = await api(`document?file=${file}`);
    return { ...document, text: document.data && writeDocumentFile(document.file, document.data) };
  }
  const seen = (files) => Promise.all(files.map(async (file) => ({ file, version: (await open(file)).version })));
  const send = async (route, files, more = {}) => api(route, { drafts: await seen(files), ...more });
  return {
    ...person,
    tab,
    api,
    list,
    open,
    send,
    create: (file, document) => api('create', { file, data: asData(file, document) }),
    watch: (file, wish = 'edit', more = {}) => api('watch', { file, tab, wish, ...more }),
    async edit(file, change: (text: string) => string) {
      const { id, text, version, file: path } = await open(file);
      return api('save', { id, data: asData(path, change(text)), version, tab });
    },
    publish: async (...files) => expect(await send('publish', files)).toEqual({ status: 200, faults: [] }),
    schedule: (...files) => send('schedule', files, { at: '2099-01-26T09:30' }),
  };
}

/** Makes every schedule due now. */
export const makeDue = ({ content }) =>
  content.updateTable('schedules').set({ due_at: new Date().toISOString() }).execute();
