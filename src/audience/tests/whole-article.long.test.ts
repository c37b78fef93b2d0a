import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { articleSource } from '../../../test/support/articles';
import { writeDocuments } from '../../../test/support/documents';
import { startEditor } from '../../../test/support/editor';
import { linkIn } from '../../../test/support/mail';
import { animation, plainPicture, scriptedSvg } from '../../../test/support/pictures';
import { runCli } from '../../../test/support/processes';
import { eventually } from '../../../test/support/server';
import { startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase } from '../../../test/support/stores';
import { readers, storeSubscribers } from '../../../test/support/subscribers';
import { components } from '../../content/articles/components';

vi.setConfig({ testTimeout: 180_000 });

const guide = await readFile(new URL('../../../e2e/fixtures/articles/fixture-guide.mdx', import.meta.url), 'utf8');
const more = `
{/* Ask legal first. */}

From {name}: see [contact](/contact), [above](#the-diagrams) and [elsewhere](https://example.org/?a=1&b=2), \`<b>$&</b>\`.

> A quotation.

3. Third
   - Inner

![A wide picture](/media/चित्र.webp "Its caption")

![A drawing](/media/drawing.svg)

![It moves](/media/moving.gif)

<Video title="A film" url="https://vimeo.com/1234" />
`;

async function start(engine, documents) {
  const smtp = await startTestSmtp();
  const { server, asha } = await startEditor(engine, { ...smtp.env, LIST_MAILS_PER_MINUTE: '60000' });
  async function cli(...args) {
    const { code, stderr } = await runCli(args, server.env);
    expect(code, stderr).toBe(0);
  }
  await cli('content', 'import', await writeDocuments(server.env.DATA_DIR, documents));
  await storeSubscribers(server.store, readers(2));
  async function send(slug, ...options) {
    const before = smtp.received.length;
    await cli('subscribers', 'send', slug, '--list', 'threat-alerts', ...options);
    await eventually(() => expect(smtp.received).toHaveLength(before + 2));
    return smtp.received.slice(before);
  }
  return { server, asha, send };
}

onEachDatabase((engine) => {
  test('a mail carries every part of an article, as HTML and as text, and only when asked', async () => {
    const source = guide.replace(/<Resources.*/, '<Resources slugs="printers" />') + more;
    const { server, asha, send } = await start(engine, {
      'articles/guide.mdx': source,
      'articles/printers.mdx': articleSource(),
      'media/चित्र.webp': await sharp(await plainPicture('red', 2000, 500))
        .webp()
        .toBuffer(),
      'media/fixture-cover.png': await plainPicture('blue'),
      'media/drawing.svg': scriptedSvg,
      'media/moving.gif': await animation('gif'),
      'tags.yaml': (await readFile('content/tags.yaml', 'utf8')).replace(/^tags:\n/m, '$&  - Fixture\n'),
    });
    expect([...components.keys()].filter((name) => !source.includes(`<${name}`))).toEqual([]);
    const isOffered = async () => (await asha.ask('/api/mailings/offer?article=guide')).text;
    expect(await isOffered()).toContain('true');
    const [mail, other] = await send('guide', '--whole');
    expect(await isOffered()).toContain('false');

    const said = [
      'quokkaroasting',
      'A flow.',
      '02:14 · Identity · Risk',
      'Above.',
      'Four',
      'बार और तालिका',
      'ps | grep',
    ];
    for (const part of [mail.html, mail.text]) {
      for (const words of [...said, 'Its caption', 'A film', 'Watching the printers', 'Second answer.'])
        expect(part).toContain(words);
      expect(part).not.toMatch(/Ask legal|\{name\}|undefined/);
      expect(part).toContain(linkIn(mail, 'unsubscribe'));
    }
    expect(mail.html).toContain('&lt;b&gt;$&amp;&lt;/b&gt;');
    expect(mail.html).not.toMatch(/<(script|link|svg|iframe|box|aside|[A-Z])|class=|(href|src)="(?!http)/);
    for (const lines of [
      '> A quotation.',
      '3. Third\n   - Inner',
      'Finds: A process',
      '<https://example.org/?a=1&b=2>',
    ])
      expect(mail.text).toContain(lines);
    expect(mail.text).toMatch(/above <http:.*\/blogs\/guide\?utm_source=threat-alerts.*#the-diagrams>/);
    expect(other.html).not.toBe(mail.html);
    expect(other.html.replace(linkIn(other, 'unsubscribe'), linkIn(mail, 'unsubscribe'))).toBe(mail.html);

    const pictures = [];
    for (const [, src] of mail.html.matchAll(/<img src="([^"]+)"/g)) {
      expect(src).toContain(server.url);
      const reply = await fetch(src);
      pictures.push([reply.headers.get('content-type'), (await sharp(await reply.bytes()).metadata()).width]);
    }
    expect(pictures).toEqual([
      ['image/jpeg', 1088],
      ['image/jpeg', 1088],
      ['image/gif', 40],
    ]);

    expect((await send('printers'))[0].text).not.toContain('Spoolers talk.');
  });
});

test('an article that Gmail would clip ends early, with a link to where it goes on', async () => {
  const times = (count, write) => Array.from({ length: count }, (_, at) => write(at)).join('\n');
  const { send } = await start('sqlite', {
    'articles/prose.mdx': articleSource(times(30, (at) => `## Part ${at}\n\n${'छपाई का लॉग। '.repeat(150)}\n`)),
    'articles/hashes.mdx': articleSource(
      `| Row | Hash |\n| - | - |\n${times(600, (at) => `| r${at} | ${'f'.repeat(64)} |`)}`,
    ),
  });
  const [[prose], [hashes]] = [await send('prose', '--whole'), await send('hashes', '--whole')];
  for (const { html } of [prose, hashes]) {
    expect(Buffer.from(html).toString('base64').length).toBeLessThan(100_000);
    expect(html).toMatch(/Read the rest.*Unsubscribe/);
  }
  const last = Number([...prose.text.matchAll(/^Part (\d+)$/gm)].at(-1)[1]);
  expect(prose.text).toMatch(RegExp(`लॉग।\n\nThis article is too long.*#part-${last + 1}\n`, 's'));
  expect(hashes.text).toContain('Row: r100\n');
});
