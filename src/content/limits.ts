/** How large a document may be. The desk and the commands apply the same limits, before they start on the work. */
export const limits = {
  /** All the text in one document, other than the redirects. */
  characters: 200_000,
  /** A document as a file or as JSON, which also holds its markup. */
  fileCharacters: 4_000_000,
  redirects: 50_000,
  tableColumns: 30,
  tableRows: 1000,
  /** Lists, quotations and components inside one another. */
  nesting: 20,
};
