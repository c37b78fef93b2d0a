/** The two half-width Japanese marks count as letters until they are normalised. */
const longRunOfMarks = /(?:\p{M}|\uff9e|\uff9f){30}/gu;

/**
 * NFKC, in linear time. Sorting a run of combining marks is quadratic, so a run longer than any script
 * needs is broken with a grapheme joiner, as in Unicode's stream-safe format.
 */
export const normalise = (text: string) =>
  /^[ -~]*$/.test(text) ? text : text.replace(longRunOfMarks, '$&\u034f').normalize('NFKC');
