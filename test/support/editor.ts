import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { loadBuiltSite } from '../../src/publishing/built-site';
import type { Engine } from '../../src/store/store';
import { signInAs } from './desk';
import { asText } from './documents';
import { startServerOn } from './server';
import { scratchEnv, storeAt } from './stores';

/** The real server with the built site, which can publish, and a marketer who is signed in. */
export async function startEditor(engine: Engine = 'sqlite', settings = {}) {
  const env = { ...(await scratchEnv(engine)), ...settings };
  const server = { ...(await startServerOn(env, await loadBuiltSite(env.DATA_DIR))), store: await storeAt(env) };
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
  const open = (file) => api(`document?file=${file}`);
  const seen = (files) => Promise.all(files.map(async (file) => ({ file, version: (await open(file)).version })));
  const send = async (route, files, more = {}) => api(route, { drafts: await seen(files), ...more });
  return {
    ...person,
    tab,
    api,
    list,
    open,
    send,
    create: (file, document) => api('create', { file, text: asText(document) }),
    async edit(file, change: (text: string) => string) {
      const { text, version } = await open(file);
      return api('save', { file, text: change(text), version, tab });
    },
    publish: async (...files) => expect(await send('publish', files)).toEqual({ status: 200, faults: [] }),
    schedule: (...files) => send('schedule', files, { at: '2099-01-26T09:30' }),
  };
}

/** Makes every schedule due now. */
export const makeDue = ({ content }) =>
  content.updateTable('schedules').set({ due_at: new Date().toISOString() }).execute();
