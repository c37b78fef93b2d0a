/**
 * The bundler wraps each `import()` in this, so that a chunk and the chunks it needs are fetched side by side. Vite's
 * own version also handles stylesheets and old browsers, which took a sixth of the script's budget.
 */
export function __vitePreload<Module>(load: () => Promise<Module>, chunks: string[] = []) {
  for (const chunk of chunks)
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href: `/${chunk}` }));
  return load();
}
