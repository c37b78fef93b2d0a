// Has a running server show pages, store a lead, and publish /trial with a picture. It is piped into Node, so that it
// finds sharp where the server is installed:  DESK_TOKEN=… node --input-type=module - SITE DESK <.ci/use-site.js
import assert from 'node:assert';
import sharp from 'sharp';

const [url, desk] = process.argv.slice(2);
for (const path of ['/', '/forms/contact']) assert.match(await (await fetch(url + path)).text(), /<form/);
const body = new URLSearchParams({ form: 'subscribe', email: 'package@example.com' });
assert.match(await (await fetch(`${url}/api/leads`, { method: 'POST', body })).text(), /Thank You!/);

async function ask(path, sent) {
  const isFile = Buffer.isBuffer(sent);
  const response = await fetch(`${desk}/api/${path}`, {
    method: sent ? 'POST' : 'GET',
    headers: {
      authorization: `Bearer ${process.env.DESK_TOKEN}`,
      ...(sent && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' }),
    },
    body: isFile ? sent : JSON.stringify(sent),
  });
  assert.ok(response.ok, `${path}: ${await response.clone().text()}`);
  return response.json();
}
await ask(
  'media/upload?name=trial.png',
  await sharp({ create: { width: 900, height: 600, channels: 3, background: 'teal' } })
    .png()
    .toBuffer(),
);
const file = 'pages/trial.yaml';
await ask('editor/create', {
  file,
  data: {
    path: '/trial',
    title: 'Trial',
    description: 'A trial.',
    blocks: [
      { type: 'hero', title: 'Trial' },
      { type: 'picture', image: { src: '/media/trial.png', alt: 'Teal' } },
    ],
  },
});
const { version } = await ask(`editor/document?file=${file}`);
assert.deepEqual((await ask('editor/publish', { drafts: [{ file, version }] })).faults, []);
const [, picture] = /<img[^>]* src="([^"]+)"/.exec(await (await fetch(`${url}/trial`)).text());
assert.match((await fetch(url + picture)).headers.get('content-type'), /^image\//);
