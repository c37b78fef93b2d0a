/** A document's file name, without its folder and extension. */
export const nameOf = (file: string) => file.replace(/^.*\/|\.\w+$/g, '');

/** The path of the document that a file holds. An article is the same document in either of its formats. */
export const documentPath = (file: string) => file.replace(/^(articles\/.*)\.md$/, '$1.mdx');
