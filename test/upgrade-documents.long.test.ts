import { createHash } from 'node:crypto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { documentPath } from '../src/content/document-name';
import { loadBuiltSite } from '../src/publishing/built-site';
import { readDraft } from '../src/render/document-files';
import { askDesk, deskApi, signedIn } from './support/desk';
import { editorFor, makeDue } from './support/editor';
import { answersOn, oldStore, restoredStore } from './support/old-stores';
import { readPage } from './support/read-page';
import { eventually, startServerOn } from './support/server';
import { onEachDatabase, storeAt } from './support/stores';

// Commit 7787745 made these stores and the backup, through its own routes and commands. The answers are what it then
// gave, with each page as `readPage` reads it. Never make them again.
const folder = 'version-2-documents';

// The answers name files and hold texts as that release did. These functions alone know today's editor.

/** Today's path of a document that the release kept in this file. */
const pathOf = documentPath;
/** What a document or a version holds, and what it should hold if the release had this text. */
const contentOf = (reply) => reply.data;
const contentFor = (file, text) => readDraft(file, text, { tagsAreText: true });
/** Whether a draft waits for someone to choose between it and what was published after it began. */
const needsChoice = (document) => document.isOutdated;
/** The document that the desk opens at `/edit/<file>`. */
const openAt = (editor, file) => editor.watch(file, 'watch');
const open = (editor, file) => editor.open(pathOf(file));
const historyOf = (editor, file) => editor.list(`history?file=${pathOf(file)}`);
const versionOf = (editor, file, id) => editor.api(`version?file=${pathOf(file)}&id=${id}`);
const publish = async (editor, files) => (await editor.send('publish', files.map(pathOf))).faults;
const restore = async (editor, file, id) => (await editor.api('restore', { file: pathOf(file), id })).faults;
const previewLink = async (editor, file) =>
  new URL((await editor.api('previews', { file: pathOf(file), hours: 1 })).url).pathname;

/** Each test renders the whole site several times. */
const slow = { timeout: 600_000 };

const hashOf = (bytes) => createHash('sha256').update(Buffer.from(bytes)).digest('hex');

/** The release kept a paragraph's line ends in its HTML, where a reader sees each as a space. */
const wrappedLines = /","(A block of HTML\.)","/g;

/** Leaves out each preview's own secret, and the link that the release wrongly made of an escaped `www\.`. Tags have new addresses. */
const comparable = (answer) =>
  JSON.parse(
    JSON.stringify(answer)
      .replace(/\/_preview\/[\w-]+|"http:\/\/www\.bad\.example\.com",/g, '')
      .replace(wrappedLines, ' $1 ')
      .replace(/\/blogs\?tag=([^"]+)/g, (_, tag) => `/blogs/tag/${tag.toLowerCase().replace(/%20|\+/g, '-')}`),
  );

/** Drafts that take in what was published after they began, so only the published result has to be the same. */
const merged = /sample-(merged|neighbours|pointer)\./;

async function upgrade(engine, what) {
  const recorded = answersOn(what === 'store' ? engine : 'sqlite', folder);
  const answers = { ...comparable(recorded), mail: recorded.mail };
  // The mailed links expire, so the server's calendar goes on from the day on which they were made.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(answers.madeAt), shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());

  const env = await (what === 'store' ? oldStore : restoredStore)(engine, folder);
  const server = { ...(await startServerOn(env, await loadBuiltSite(env.DATA_DIR))), store: await storeAt(env) };
  const visit = (path, options = {}) => fetch(server.url + path, { redirect: 'manual', ...options });
  async function pageAt(path, options = {}) {
    const reply = await visit(path, options);
    if (reply.ok) return comparable(readPage(await reply.text()));
    return { status: reply.status, to: reply.headers.get('location') ?? undefined };
  }
  const previewAt = (path) => pageAt(path, { redirect: 'follow' });
  await eventually(async () => expect((await visit('/sample-revised')).status).toBe(200), 120_000);
  return { answers, server, visit, pageAt, previewAt, editor: await editorFor(server, 'meera') };
}

onEachDatabase((engine) => {
  describe.for(['store', 'backup'])('a %s of version 2', slow, (what) => {
    test('shows every page, redirect and picture as it did', async () => {
      const { answers, server, visit, pageAt, editor } = await upgrade(engine, what);
      // These two also show shipped labels, which may change, so only their documents' own lines are compared.
      const { pages, documents } = answers;
      const labelled = [documents['jobs/sample-job-renamed.yaml'], documents['pages/about.yaml']];
      for (const { path, text } of labelled) {
        const own = pages[path].lines.filter((line) => text.includes(line));
        expect.soft((await pageAt(path)).lines, path).toEqual(expect.arrayContaining(own));
        delete pages[path];
      }
      for (const [path, then] of Object.entries(pages)) {
        expect.soft(await pageAt(path), path).toEqual(then);
        for (const { src } of then.pictures ?? []) expect.soft((await visit(src)).status, src).toBe(200);
      }
      // Only the first card was chosen by the writer. The others depend on the shipped articles.
      const [, cards] = (await (await visit('/blogs/sample-pointer')).text()).split(/<\/article>(.*)/s);
      expect.soft(cards.match(/href="(\/blogs\/.*?)"/)[1]).toBe('/blogs/sample-third');

      // It was edited and then restored to the release's version, so it follows later releases.
      const restored = await open(editor, 'pages/privacy.yaml');
      expect.soft(contentOf(restored)).toEqual(contentOf(await versionOf(editor, 'pages/privacy.yaml', 'shipped')));
      expect.soft(restored.overtaken).toBe(false);

      const library = JSON.parse((await editor.ask('/api/media')).text);
      for (const [address, { hash, ...then }] of Object.entries(answers.media)) {
        expect.soft(library).toContainEqual(expect.objectContaining({ address, ...then }));
        expect.soft(hashOf((await askDesk(server, address, signedIn(server))).bytes), address).toBe(hash);
        const reply = await visit(address);
        expect.soft(reply.ok && hashOf(await reply.arrayBuffer()), address).toBe(then.isPublic && hash);
      }
      expect((await visit('/media/sample-deleted.png')).status).toBe(404);
    });

    test('keeps every document’s history, and restores its versions', async () => {
      const { answers, pageAt, editor } = await upgrade(engine, what);
      for (const [file, { history }] of Object.entries(answers.documents)) {
        expect.soft(await historyOf(editor, file), file).toMatchObject(history.map(({ text, ...entry }) => entry));
        for (const { id, at, text } of history.filter(({ text }) => text))
          expect.soft(contentOf(await versionOf(editor, file, id)), `${file} at ${at}`).toEqual(contentFor(file, text));
      }
      for (const { file, id, path, page } of answers.restored) {
        expect(await restore(editor, file, id), file).toEqual([]);
        expect.soft(await pageAt(path), file).toEqual(page);
      }
    });

    test('keeps its drafts and its schedule, which publish as they would have', async () => {
      const { answers, server, visit, pageAt, editor } = await upgrade(engine, what);
      for (const [file, { state, path, hasDraft, clashes, schedule, text }] of Object.entries(answers.documents)) {
        const now = await open(editor, file);
        expect
          .soft([now.state, now.path, now.hasDraft, needsChoice(now)], file)
          .toEqual([state, path, hasDraft, clashes]);
        if (hasDraft && !merged.test(file)) expect.soft(contentOf(now), file).toEqual(contentFor(file, text));
        if (!schedule) continue;
        const { by, at, together, outdated } = schedule;
        expect.soft(now.schedule, file).toMatchObject({ by, at, together: together.map(pathOf), outdated });
      }

      for (const file of answers.refused)
        expect
          .soft(await publish(editor, [file]), file)
          .toContainEqual(expect.objectContaining({ file: pathOf(file) }));
      expect(await publish(editor, Object.keys(answers.published))).toEqual([]);
      for (const [file, then] of Object.entries(answers.published))
        expect.soft(await pageAt(answers.documents[file].path), file).toEqual(then);

      await makeDue(server.store);
      await eventually(async () => expect((await visit('/blogs/sample-launch')).status).toBe(200), 120_000);
      for (const [path, then] of Object.entries(answers.onSchedule))
        expect.soft(await pageAt(path), path).toEqual(then);
      const edited = 'pages/sample-launch.yaml';
      expect(contentOf(await open(editor, edited))).toEqual(contentFor(edited, answers.documents[edited].text));
    });

    test('honours the links that were mailed', async () => {
      const { answers, server, visit, previewAt, editor } = await upgrade(engine, what);
      const { previews, download, downloadHash, article, unsubscribe } = answers.mail;
      // A backup leaves preview links out, so that a withdrawn one stays withdrawn.
      for (const [file, link] of Object.entries(previews))
        expect.soft(await previewAt(link), file).toEqual(what === 'store' ? answers.previews[file] : { status: 404 });
      expect.soft(hashOf(await (await visit(download)).arrayBuffer())).toBe(downloadHash);

      for (const [address, file] of Object.entries(answers.deskAddresses)) {
        expect.soft((await editor.ask(address)).status, address).toBe(200);
        expect.soft((await openAt(editor, address.replace('/edit/', ''))).file, address).toBe(pathOf(file));
      }

      // The mailing followed its article to the new name, although another article now has the address in the mail.
      expect.soft((await deskApi(server, 'mailings')).mailings).toMatchObject(answers.mailings);
      expect.soft(await previewAt(article)).toEqual(answers.pages['/blogs/sample-first']);
      expect((await visit(unsubscribe, { method: 'POST' })).status).toBe(200);
      expect((await deskApi(server, 'subscribers')).rows).toMatchObject([{ state: 'unsubscribed' }]);
    });
  });
});

// Each preview renders a site, and the tests above show that every store holds the same drafts. So one store is enough.
test('every draft of version 2 previews as it did', slow, async () => {
  const { answers, previewAt, editor } = await upgrade('sqlite', 'store');
  for (const [file, then] of Object.entries(answers.previews))
    expect.soft(await previewAt(await previewLink(editor, file)), file).toEqual(then);
});
