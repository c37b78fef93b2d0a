/** How large a document may be. The desk and the commands apply the same limits, before they start on the work. */
export const limits = {
  /** All the text in one document, other than the redirects. */
  characters: 200_000,
  /** A YAML or Markdown file, which also holds markup. */
  fileCharacters: 1_000_000,
  /** Any file, before it is read. */
  fileBytes: 8 * 1024 * 1024,
  fieldNesting: 50,
  redirects: 50_000,
  redirectCharacters: 5_000_000,
  tableColumns: 30,
  tableRows: 1000,
  /** Lists, quotations and components inside one another. */
  nesting: 20,
};
