export const blogPath = '/blogs';

export const articlePath = (slug: string) => `${blogPath}/${slug}`;

export const feedPath = '/rss.xml';
