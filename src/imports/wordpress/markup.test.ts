import { expect, test } from 'vitest';
import { normaliseRichText } from '../../content/rich-text/normalise';
import { writeDocumentFile } from '../../render/document-files';
import { readBody } from '../posts/read-body';
import { toHtml } from './markup';

const site = {
  attachments: new Map([['7', { id: '7', url: '/a.png', parent: '1', caption: 'A <em>rack</em>' }]]),
  patterns: new Map([
    ['3', '<p>Shared words</p>'],
    ['4', '<p>Again</p><!-- wp:block {"ref":4} /-->'],
  ]),
};

/** The post as Markdown, and what was noted about it. */
function converted(content, footnotes = '') {
  const notes = [];
  const html = toHtml(content, { site, id: '1', footnotes, notes, emptyBlocks: new Set() });
  const body = normaliseRichText(readBody(html, 'Title', (outcome, what) => notes.push({ outcome, what })));
  const text = writeDocumentFile('articles/a.mdx', { title: 'A', body })
    .replace(/^.*?\n---\n/s, '')
    .trim();
  return { text, notes: notes.map(({ what }) => what) };
}

test.each([
  ['One\nline\r\n\r\nTwo<br />\nlines', 'One<br />line\n\nTwo<br />lines'],
  ['<ul>\n<li>a</li>\n\n<li>b</li>\n</ul>\nAfter', '- a\n- b\n\nAfter'],
  ['<!-- wp:paragraph -->\n<p>One\nline</p>\n<!-- /wp:paragraph -->', 'One line'],
  ['<h1>Top</h1><h4>Deep</h4>', '## Top\n\n### Deep'],
  ['It&#8217;s 007 &amp; <!-- private --> more<!--more-->', 'It’s 007 & more'],
  ['<pre class="brush: bash">if [ -f a ]\n\n  [gallery]</pre>', '```bash\nif [ -f a ]\n\n  [gallery]\n```'],
  ['[code language="js"]\nif (a<b) c[0] = &quot;x&quot;;\n[/code]', '```js\nif (a<b) c[0] = "x";\n```'],
  ['<table><tfoot><tr><td>z<td>9</tfoot><thead><tr><th>a<th>1</thead></table>', '| a | 1 |\n| --- | --- |\n| z | 9 |'],
  ['[caption id="x"]<a href="/a.png"><img src="/a.png" alt="Rack"></a> In Pune[/caption]', '![Rack](/a.png "In Pune")'],
  ['[gallery]', '![](/a.png "A rack")'],
  ['<img data-src="/real.png" src="data:image/gif;base64,AAAA" alt="Lazy">', '![Lazy](/real.png)'],
  ['https://youtu.be/abcdefghijk', '<Video url="https://www.youtube.com/watch?v=abcdefghijk" title="Title" />'],
  ['[vc_row][vc_column]One[vc_single_image image="7"][/vc_column][/vc_row]', 'One\n\n![](/a.png)'],
  [
    '[et_pb_toggle title="Why?"]So.[/et_pb_toggle][et_pb_button button_text="Go" button_url="/a"]',
    '## Why?\n\nSo.\n\n[Go](/a)',
  ],
  ['[et_pb_text disabled="on"]Off[/et_pb_text]', /To do: \[et_pb_text disabled/],
  ['[vimeo 123]', '<Video url="https://vimeo.com/123" title="Title" />'],
  ['<!-- wp:block {"ref":3} /--><!-- wp:block {"ref":4} /-->', /^Shared words\n\nAgain\n\n.*To do: block/],
  ['A [tip colour="red"]word[/tip].', /^A .*To do: \[tip colour=.*word.*To do: \[\/tip\].*\.$/],
  ['[contact-form-7 id="5"]', /^\{.*To do: \[contact-form-7/],
])('%j', (content, expected) => {
  expect(converted(content).text).toEqual(typeof expected === 'string' ? expected : expect.stringMatching(expected));
});

test('words in brackets are not taken for shortcodes', () => {
  const { text } = converted('He wrote [sic] of example[.]com [1], [CVE-2024-1], [see the note] and [[gallery]].');
  expect(text.replaceAll('\\', '')).toBe(
    'He wrote [sic] of example[.]com [1], [CVE-2024-1], [see the note] and [gallery].',
  );
});

test('footnotes are kept', () => {
  expect(converted('<!-- wp:footnotes /-->', '[{"content":"A <b>source</b>"}]').text).toBe('---\n\n1. A **source**');
});

test('what cannot be kept is named, and a script link keeps only its words', () => {
  const { text, notes } = converted(
    '<a href=" JavaScript:alert(1)">Press</a><script src="https://forms.example.org/f.js"></script><p hidden>Unseen</p>' +
      '<iframe src="https://maps.example.org/x" title="Map"></iframe>',
  );
  expect(text).toBe('Press\n\n[Map](https://maps.example.org/x)');
  expect(notes.join()).toMatch(/maps\.example\.org.*forms\.example\.org.*Unseen.*link that is not a web/);
});
