/** "Rao’s Café" gives `raos-cafe`. Undefined for a text with no Latin letter or digit. */
export const slugOf = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['’\p{M}]/gu, '')
    .match(/[a-z0-9]+/g)
    ?.join('-');
