const cdata = (text: string) => `<![CDATA[${text.replaceAll(']]>', ']]]]><![CDATA[>')}]]>`;

export const oldSite = 'https://old.example.org';

/** One post, page or attachment of a WordPress export. `extra` is more XML. */
export function item({
  id,
  slug = `post-${id}`,
  title = `Post ${id}`,
  content = `The words of post ${id}.`,
  type = 'post',
  status = 'publish',
  link = `${oldSite}/2024/03/${slug}/`,
  date = '2024-03-05 01:30:00',
  utc = '2024-03-04 20:00:00',
  tags = [] as string[],
  meta = {},
  extra = '',
}: { id: number } & Record<string, unknown>) {
  const terms = (tags as string[]).map((tag) => `<category domain="post_tag" nicename="x">${cdata(tag)}</category>`);
  const fields = Object.entries(meta as object).map(
    ([key, value]) =>
      `<wp:postmeta><wp:meta_key>${key}</wp:meta_key><wp:meta_value>${cdata(value)}</wp:meta_value></wp:postmeta>`,
  );
  return `<item>
  <title>${cdata(`${title}`)}</title><link>${link}</link><dc:creator>${cdata('sample')}</dc:creator>
  <content:encoded>${cdata(`${content}`)}</content:encoded>
  <wp:post_id>${id}</wp:post_id><wp:post_date>${date}</wp:post_date><wp:post_date_gmt>${utc}</wp:post_date_gmt>
  <wp:post_name>${slug}</wp:post_name><wp:status>${status}</wp:status><wp:post_type>${type}</wp:post_type>
  ${terms.join('')}${fields.join('')}${extra}
</item>`;
}

export const upload = (name: string) => `${oldSite}/wp-content/uploads/2024/03/${name}`;

export const attachment = (id: number, name: string, { parent = 0, alt = '' } = {}) =>
  item({
    id,
    type: 'attachment',
    status: 'inherit',
    content: '',
    link: `${oldSite}/file-${id}/`,
    meta: { _wp_attachment_image_alt: alt },
    extra: `<wp:post_parent>${parent}</wp:post_parent><wp:attachment_url>${upload(name)}</wp:attachment_url>`,
  });

export const exportOf = (items: string[]) => `<?xml version="1.0" encoding="UTF-8" ?>
<rss version="2.0"><channel>
<title>Sample site</title><link>${oldSite}</link><wp:wxr_version>1.2</wp:wxr_version>
<wp:author><wp:author_login>sample</wp:author_login><wp:author_display_name>Sample Writer</wp:author_display_name></wp:author>
${items.join('\n')}
</channel></rss>
`;
