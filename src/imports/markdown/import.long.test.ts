import sharp from 'sharp';
import { expect, test } from 'vitest';
import { fileOf, folderOf, zipped } from '../../../test/support/imports';
import { runCli, serve } from '../../../test/support/processes';
import { scratchEnv } from '../../../test/support/stores';

const picture = await sharp({ create: { width: 40, height: 30, channels: 3, background: 'teal' } })
  .png()
  .toBuffer();
const post = (fields, body = 'Text.') => `---\n${fields}\n---\n\n${body}\n`;
const comment = '<!-- Not for visitors -->';

const projects = {
  Hugo: {
    old: ['/2024/03/patching/', '/2024/03/patching/map.png'],
    files: {
      'hugo.toml': '[permalinks]\nposts = "/:year/:month/:slug/"',
      'content/posts/patching/index.md': `+++\ntitle = "Patching"\ndate = 2024-03-05T09:00:00Z\ntags = ["Fixes"]\n+++\n${comment}\n\nSee [the other]({{< ref "logging.md#next" >}}).[^1]\n\n{{< figure src="map.png" alt="A map" >}}\n\n{{< youtube aaaaaaaaaaa >}}\n\n{{< highlight sh >}}\necho {name}\n{{< /highlight >}}\n\n[^1]: A source.\n`,
      'content/posts/patching/map.png': picture,
      'content/posts/logging.md': post('title: Logging\ndate: 2024-01-02', '## What to do {#next}\n\nText.'),
      'content/posts/secret.md': post('title: Secret\ndate: 2024-01-02\ndraft: true'),
      'content/posts/charts.md': post('title: Charts\ndate: 2024-01-02', 'Text.\n\n{{< chart >}}'),
    },
  },
  Jekyll: {
    old: ['/fixes/2024/03/05/patching.html', '/assets/map.png'],
    files: {
      '_config.yml': 'url: https://example.org',
      '_posts/2024-03-05-patching.md': post(
        'title: Patching\ncategories: Fixes',
        `${comment}\n\nSee [the other]({% post_url 2024-01-02-logging %}#next).[^1]\n\n![A map]({{ "/assets/map.png" | relative_url }}){: .wide}\n\n{% highlight sh %}\necho {name}\n{% endhighlight %}\n\n[^1]: A source.`,
      ),
      'assets/map.png': picture,
      '_posts/2024-01-02-logging.md': post('title: Logging', '## What to do {#next}\n\nText.'),
      '_drafts/secret.md': post('title: Secret'),
      '_posts/2024-01-02-charts.md': post('title: Charts', 'Text.\n\n{% include chart.html %}'),
    },
  },
  Astro: {
    old: ['/blog/patching/', '/map.png'],
    files: {
      'astro.config.mjs': 'export default {};',
      'src/content/blog/patching.mdx': post(
        "title: Patching\npubDate: 'Mar 05 2024'\nheroImage: /map.png\ntags: [Fixes]",
        'import map from \'../../assets/map.png\';\n\n{/* Not for visitors */}\n\nSee [the other](../logging/#what-to-do).[^1]\n\n<Image src={map} alt="A map" />\n\n```sh\necho {name}\n```\n\n[^1]: A source.',
      ),
      'src/assets/map.png': picture,
      'public/map.png': picture,
      'src/content/blog/logging.md': post('title: Logging\npubDate: 2024-01-02', '## What to do\n\nText.'),
      'src/content/blog/secret.md': post('title: Secret\npubDate: 2099-01-02'),
      'src/content/blog/charts.mdx': post('title: Charts\npubDate: 2024-01-02', 'Text.\n\n<Chart />'),
    },
  },
};

test.each(Object.entries(projects))(
  'a project from %s is published, and its zip then adds nothing',
  async (_, { files, old }) => {
    const env = await scratchEnv();
    const first = await runCli(['import', 'markdown', folderOf(files), '--publish'], env);
    expect(first.stdout).toMatch(/4 articles.*1 waiting for a person.*2 published/s);
    const second = await runCli(['import', 'markdown', fileOf('site.zip', await zipped(files)), '--publish'], env);
    expect(second.stdout).toMatch(/0 articles.*4 already here.*0 published/s);

    const { url } = await serve(env);
    const [page, file] = await Promise.all(old.map((path) => fetch(url + path)));
    expect(page.url).toBe(`${url}/blogs/patching`);
    expect(file.headers.get('content-type')).toMatch(/^image\//);
    const html = await page.text();
    for (const part of ['href="/blogs/logging#what-to-do"', 'alt="A map"', '2024-03-05', 'A source.', '{name}'])
      expect(html).toContain(part);
    expect(html).not.toContain('Not for visitors');
    for (const slug of ['secret', 'charts']) expect((await fetch(`${url}/blogs/${slug}`)).status).toBe(404);
  },
);
