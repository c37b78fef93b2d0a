export const absoluteUrl = (path: string, vendor: { url: string }) => new URL(path, vendor.url).href;

export const shareImagePath = (path: string) => `/share${path === '/' ? '/home' : path.replace('.html', '')}.png`;
