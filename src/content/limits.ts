/** How large a document may be. The desk and the commands apply the same limits, before they start on the work. */
export const limits = {
  /** All the text in one document, other than the redirects. */
  characters: 200_000,
  /** A document as a file or as JSON, which also holds its markup. */
  fileCharacters: 4_000_000,
  redirects: 50_000,
  tableColumns: 30,
  tableRows: 1000,
  /** In all the tables of one article. */
  tableCells: 10_000,
  /** The paragraphs and other blocks of one article, with the rows of its tables and the lines of its code. */
  lines: 5000,
  /** Stretches of text that differ in formatting from the one before, in one article and in one paragraph. */
  runs: 10_000,
  paragraphRuns: 500,
  /** Lists, quotations and components inside one another. */
  nesting: 20,
};
