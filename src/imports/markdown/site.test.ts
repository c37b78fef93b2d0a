import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { readMarkdownSite } from './site';

async function read(files, name = 'site') {
  const lines = [];
  const source = {
    name,
    sizes: new Map(Object.entries(files).map(([path, text]) => [path, Buffer.byteLength(text)])),
    open: async (path) => Readable.from([Buffer.from(files[path])]),
  };
  const site = await readMarkdownSite(
    { source, report: (line) => lines.push(line), progress() {} },
    Date.parse('2026-01-01'),
  );
  const posts = [];
  for await (const post of site.posts()) posts.push(post);
  for await (const _again of site.posts());
  const titled = Object.fromEntries(posts.map((post) => [post.title, post]));
  const leftOut = lines.filter(({ outcome }) => outcome === 'left out').map(({ where, what }) => `${where}: ${what}`);
  return { site, posts, titled, lines, leftOut };
}

const post = (title, fields = '', body = 'Text.') => `---\ntitle: ${title}\n${fields}\n---\n\n${body}\n`;
const one = async (text, path = 'a.md') => (await read({ [path]: text })).posts[0];
const bodyOf = (body, path) => one(post('A', '', body), path);
const notesOf = ({ notes }) => notes.map(({ what }) => what).join('\n');

describe('fields', () => {
  test.each([
    ['YAML', '---\ntitle: "Q&amp;A: 1.10"\ndate: 2024-03-05 09:30:00 +0530\ntags: [007, SOC]\n---\nText.'],
    [
      'YAML from Windows',
      '\uFEFF\r\n--- \r\nTitle: "Q&A:\r\n1.10"\r\npubDate: Mar 5, 2024 9:30 am\r\ntags: 007, SOC\r\n---\r\nText.',
    ],
    ['TOML', '+++\ntitle = "Q&A: 1.10"\ndate = 2024-03-05T09:30:00+05:30\ntags = ["007", "SOC"]\n+++\nText.'],
    [
      'JSON',
      '{ "title": "Q&A: 1.10", "date": "2024-03-05T09:30:00+05:30", "tags": ["007", "SOC"], "type": "}" }\nText.',
    ],
  ])('are read from %s', async (_, text) => {
    expect(await one(text)).toMatchObject({
      ...{ title: 'Q&A: 1.10', published: '2024-03-05T09:30:00+05:30', tags: ['007', 'SOC'] },
      ...{ html: '<p>Text.</p>', hidden: undefined, notes: [] },
    });
  });

  test('have each theme’s names, and those that are not used are named', async () => {
    const fields =
      'summary: A *short* one\nlast_modified_at: 2024-4-1\nauthors: [One, Two]\ncover:\n  image: c.png\ncategories: [News]\ntoc: true\nseries: []';
    const found = await one(post('A', fields), '2024-03-05-a/index.md');
    expect(found).toMatchObject({ description: 'A short one', published: '2024-03-05', updated: '2024-04-01' });
    expect(found).toMatchObject({ author: 'One', cover: 'c.png', tags: ['News'] });
    expect(notesOf(found)).toMatch(/not named: Two\.\n.*no use here: toc\.$/);
  });

  test.each([
    ...[
      'draft: true',
      'Draft: "yes"',
      'published: false',
      'date: 2026-06-01',
      'date: 2020-01-01\npublishDate: 2026-06-01',
    ],
    ...['expiryDate: 2025-01-01', 'headless: true', '_build:\n  render: never', 'password: x', 'status: private'],
    ...['unlisted: true', 'params:\n  private: true', 'date: 01/02/2026'],
  ])('hide a post with %j', async (fields) => {
    expect((await one(post('A', fields))).hidden).toBeTruthy();
  });

  test('do not hide a post that says it is public', async () => {
    const found = await one(post('A', 'draft: false\npublished: 2024-01-02\nexpiryDate: 2030-01-01'));
    expect(found).toMatchObject({ hidden: undefined, published: '2024-01-02' });
  });

  test('may be missing', async () => {
    expect(await one('# The title\n\nText.')).toMatchObject({
      title: 'The title',
      hidden: expect.any(String),
      html: '<p>Text.</p>',
    });
  });
});

test('a Hugo project', async () => {
  const links = '[1]({{< ref "b.md#x" >}}) [2](../b.md) [3](../b/) ![A map](map.png)';
  const { site, titled, leftOut } = await read({
    'site/hugo.toml': 'baseURL = "https://example.org/"\n[permalinks]\nposts = "/:year/:month/:slug/"',
    'site/README.md': 'Read me',
    'site/archetypes/default.md': post('Archetype'),
    'site/themes/t/exampleSite/content/posts/x.md': post('Theme'),
    'site/node_modules/x/x.md': post('Module'),
    'site/content/about.md': post('About', 'date: 2024-01-01'),
    'site/content/posts/_index.md': post('Posts'),
    'site/content/posts/a/index.md': post('Patch now!', 'date: 2024-03-05\naliases: [/old/a, older]', links),
    'site/content/posts/a/notes.md': 'Private notes',
    'site/content/posts/a/map.png': '',
    'site/content/posts/b.md': post('B', 'date: 2023-01-02\nslug: bee'),
    'site/content/posts/c.md': post('C', 'url: /see'),
    'site/content/posts/broken.md': '---\ntitle: a: b\n---\n',
    'site/content/internal/_index.md': post('Internal', 'cascade:\n  draft: true'),
    'site/content/internal/plan.md': post('Plan', 'date: 2024-01-01'),
    'site/static/images/A b.png': '',
  });
  expect(Object.keys(titled)).toEqual(['About', 'Plan', 'Patch now!', 'B', 'C']);
  const first = titled['Patch now!'];
  expect(first).toMatchObject({ slug: 'patch-now', addresses: ['/2024/03/patch-now/', '/old/a', '/2024/03/older'] });
  expect(first.html.match(/(?<=href=")[^"]+/g)).toEqual(['/2023/01/bee/#x', '/2023/01/bee/', '/2023/01/bee/']);
  expect(titled.C.addresses).toEqual(['/see/']);
  expect(titled.About).toMatchObject({ kind: 'page', path: '/about/' });
  expect(titled.Plan.hidden).toBe('It was a draft');
  expect(site.fileAt('map.png', first)).toEqual({
    path: 'site/content/posts/a/map.png',
    addresses: ['/2024/03/patch-now/map.png'],
  });
  expect(site.fileAt('/2024/03/patch-now/map.png', titled.B).path).toBe('site/content/posts/a/map.png');
  expect(site.fileAt('https://www.example.org/images/a%20b.png?v=2', first).path).toBe('site/static/images/A b.png');
  expect(site.fileAt('https://example.net/images/a%20b.png', first)).toBeUndefined();
  expect(leftOut).toEqual([
    expect.stringMatching(/notes.md: It is a file of the post/),
    expect.stringMatching(/broken.md.*line 2/),
  ]);
});

test('a Jekyll project', async () => {
  const links =
    '[1]({{ site.baseurl }}{% post_url 2023-01-02-b %}) [2]({% link about.md %}) ![x]({{ "assets/a.png" | relative_url }})';
  const { site, titled } = await read({
    '_config.yml':
      'url: https://example.org\nbaseurl: /blog\ndefaults:\n- scope: {path: _posts/old}\n  values: {published: false}',
    '_data/authors.yml': 'sa:\n  name: Sample Author',
    '_posts/2024-03-05-Patch-now.markdown': post('A', 'categories: News SOC\nauthor: sa\nredirect_from: /a/', links),
    '_posts/2023-01-02-b.html': post('B', 'permalink: /:year/:title/', '<p>*As it is*</p>'),
    '_posts/old/2020-01-01-c.md': post('C'),
    '_posts/undated.md': post('D'),
    '_drafts/e.md': post('E'),
    '_site/about.md': post('Built'),
    'about.md': post('About'),
    'assets/a.png': '',
  });
  expect(titled.A).toMatchObject({
    published: '2024-03-05',
    author: 'Sample Author',
    tags: ['News', 'SOC'],
    slug: 'Patch-now',
  });
  expect(titled.A.addresses).toEqual(['/blog/news/soc/2024/03/05/Patch-now.html', '/blog/a/']);
  expect(titled.A.html.match(/(?<=(href|src)=")[^"]+/g)).toEqual([
    '/blog/2023/b/',
    '/blog/about.html',
    '/assets/a.png',
  ]);
  expect(titled.B.html.trim()).toBe('<p>*As it is*</p>');
  expect(
    Object.keys(titled)
      .filter((title) => titled[title].hidden)
      .sort(),
  ).toEqual(['C', 'D', 'E']);
  expect(titled.E.addresses).toEqual([]);
  expect(titled.Built).toBeUndefined();
  expect(site.fileAt('/assets/a.png', titled.A)).toEqual({ path: 'assets/a.png', addresses: ['/blog/assets/a.png'] });
});

test('an Astro project', async () => {
  const body = `import { Image } from 'astro:assets';
import map from '../../assets/map.png';

export const secret = {
  a: 1,

  b: 2,
};

{/* Not yet */}

<Image
  src={map}
  alt="A > B" />

<Chart data={{ a: [1] }} />

{frontmatter.title}{' '}and <a href="/x" style={{ color: 'red' }}>this</a>.

\`\`\`js
import x from './x.png';
<Image src={x} />
\`\`\``;
  const { site, titled } = await read({
    'astro.config.mjs': "export default defineConfig({ site: 'https://example.org' });",
    'src/pages/news/[...slug].astro': "await getCollection('blog')",
    'src/content/blog/First Post.mdx': post('A', "pubDate: 'Jul 08 2022'\nheroImage: /hero.jpg", body),
    'src/content/blog/_wip.md': post('B'),
    'src/content/notes/c.md': post('C', 'date: 2024-01-01'),
    'src/assets/map.png': '',
    'public/hero.jpg': '',
  });
  expect(titled.A).toMatchObject({ published: '2022-07-08', addresses: ['/news/first-post/'], hidden: undefined });
  expect(titled.A.html).toMatchInlineSnapshot(`
    "<p><img src="../../assets/map.png" alt="A &#62; B"></p>
    <p><x-todo>&#60;Chart data={{ a: [1] }} /&#62;</x-todo></p>
    <p>A and <a href="/x">this</a>.</p>
    <pre><code class="language-js">import x from './x.png';
    &lt;Image src={x} /&gt;
    </code></pre>
    "
  `);
  expect(notesOf(titled.A)).toMatch(/export.*\n.*Not yet/);
  expect([titled.B.hidden, titled.C.hidden]).toEqual([expect.any(String), expect.any(String)]);
  for (const address of ['../../assets/map.png', '@/assets/map.png', '@assets/map.png'])
    expect(site.fileAt(address, titled.A)).toEqual({ path: 'src/assets/map.png', addresses: [] });
  expect(site.fileAt(titled.A.cover, titled.A)).toEqual({ path: 'public/hero.jpg', addresses: ['/hero.jpg'] });
});

test.each([
  ['posts', 'a.md', '', 'content/posts/a.md', '/posts/a/'],
  ['export.zip', 'blog/a.md', 'pubDate: 2024-01-02', 'src/content/blog/a.md', '/blog/a/'],
  ['_posts', '2024-01-02-a.md', '', '_posts/2024-01-02-a.md', '/2024/01/02/a.html'],
])(
  'the folder %s alone gives the same post as its project, and says what was assumed',
  async (name, path, fields, whole, address) => {
    const alone = await read({ [path]: post('A', fields) }, name);
    expect(alone.posts).toEqual((await read({ [whole]: post('A', fields) })).posts);
    expect(alone.lines).toEqual([
      { outcome: 'advice', where: name, what: expect.stringMatching(`by its defaults.* was at ${address}$`) },
    ]);
  },
);

describe('the text', () => {
  test('loses its comments and unused links, and says so', async () => {
    const found = await bodyOf(
      'One.\n\n<!--more-->\n\nTwo <!-- not\n\nthe bank --> three.\n\n{% comment %}Nor this{% endcomment %}\n\n## Next {#next}\n\n[old]: https://example.org/',
    );
    expect(found.html).toBe('<p>One.</p>\n<p>Two  three.</p>\n<h2 id="next">Next</h2>\n');
    expect(notesOf(found)).toMatch(/not the bank.*\n.*Nor this.*\n.*\[old\]/);
  });

  test.each([
    [
      '{{< youtube id="abc-1" title="A talk" >}}',
      '<iframe src="https://www.youtube.com/embed/abc-1" title="A talk"></iframe>',
    ],
    ["{% include embed/youtube.html id='abc' %}", '<iframe src="https://www.youtube.com/embed/abc"></iframe>'],
    ['{{< vimeo 123 >}}', '<iframe src="https://player.vimeo.com/video/123"></iframe>'],
    ['<iframe src="https://example.org/"></iframe>', '<iframe src="https://example.org/"></iframe>'],
    [
      '{{< figure src="a.png"\n alt="A" caption="*B*" >}}',
      '<figure><img src="a.png" alt="A"><figcaption><em>B</em></figcaption></figure>',
    ],
    [
      '{{< highlight go >}}\na *b*\n\n  c\n{{< /highlight >}}',
      '<pre><code class="language-go">a *b*\n\n  c\n</code></pre>',
    ],
    [
      '{% highlight c linenos %}\n{% raw %}{{ a }}{% endraw %}\n{% endhighlight %}',
      '<pre><code class="language-c">{{ a }}\n</code></pre>',
    ],
    ['{% raw %}\n```\n{{ site.url }}\n```\n{% endraw %}', '<pre><code>{{ site.url }}\n</code></pre>'],
    [
      '`{{</* a */>}}` `{% b %}` `<!-- c -->`',
      '<p><code>{{&lt; a &gt;}}</code> <code>{% b %}</code> <code>&lt;!-- c --&gt;</code></p>',
    ],
    ['{{< chart *a* >}}', '<p><x-todo>{{&#60; chart *a* &#62;}}</x-todo></p>'],
    ['[a]({{ site.cdn }}/b)', '<p><x-todo>{{ site.cdn }}</x-todo><a href="{{ site.cdn }}/b">a</a></p>'],
    ['* TOC\n{:toc}\n\n[a](/b){:target="_blank"}\n{: .note}', '<p><a href="/b">a</a></p>'],
    ['Try {{7*7}} or {a}.', '<p>Try {{7*7}} or {a}.</p>'],
    ['- [x] Done', '<ul>\n<li>☑ Done</li>\n</ul>'],
  ])('%j', async (body, html) => {
    expect((await bodyOf(body)).html.trim()).toBe(html);
  });

  test('keeps its footnotes', async () => {
    const { html } = await bodyOf('A claim.[^a]\n\n[^a]: Its source.');
    expect(html).toMatch(/claim\.<sup>1<\/sup>[\s\S]*<p>Its source\.<\/p>/);
  });
});

test('a file that cannot be read is reported once, and stops no other', async () => {
  const { posts, leftOut } = await read({
    'good.md': post('Good'),
    'deep.md': post('Deep', '', `${'> '.repeat(5000)}a`),
    'marks.md': post('Marks', '', '*a [b '.repeat(50_000)),
    'tags.md': post('Tags', '', `<div>${'{{< a '.repeat(50_000)}`),
    'long.md': 'a'.repeat(1_000_001),
    'open.md': '---\ndraft: true\n\nText',
    'latin.md': Buffer.from('café', 'latin1'),
    'empty.md': '',
    'space.md': '---\ndraft:true\n---\nText',
    'other.adoc': '= Title',
  });
  expect(posts.map(({ title }) => title)).toEqual(['Good']);
  expect(leftOut).toHaveLength(9);
});

test('a folder without posts is refused', async () => {
  await expect(read({ 'README.md': '', 'a.png': '' })).rejects.toThrow('has no Markdown posts');
});

test('a picture keeps its title, and what only Jekyll reads is read', async () => {
  const body = '![A](a.png "Seen")\n\n![B](/assets/a b.png) `![C](c d.png)`\n\nx | y\n1 | 2';
  const { html } = (await read({ '_config.yml': 'title: A', '_posts/2024-03-05-a.md': post('A', '', body) })).posts[0];
  expect(html).toContain('<figcaption>Seen</figcaption>');
  expect(html).toContain('<img src="/assets/a b.png" alt="B" /> <code>![C](c d.png)</code>');
  expect(html).toContain('<tr><td>1</td><td>2</td></tr>');
});
