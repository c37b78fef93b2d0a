/** A superscript as plain text. Its digits are raised, so that 10⁹ does not read as 109. */
export const raised = (text: string) =>
  text.replace(/[\d+−-]/g, (character) => '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻'.charAt('0123456789+−-'.indexOf(character)));
