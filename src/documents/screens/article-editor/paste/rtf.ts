/** Groups whose pictures have no `<img>` of their own: copies for old programs, bullets, headers, objects and equations. */
const skipped = /^(nonshppict|shprslt|listpicture|header[lrf]?|footer[lrf]?|object|mmath)$/;
const types: Record<string, string> = { pngblip: 'image/png', jpegblip: 'image/jpeg' };

function fromHex(text: string): Uint8Array<ArrayBuffer> {
  const hex = text.replace(/\s/g, '');
  return new Uint8Array(hex.length >> 1).map((_, i) => Number.parseInt(hex.slice(2 * i, 2 * i + 2), 16));
}

/** Returns the pictures in an RTF document, in order. One in a format that browsers cannot show is `undefined`. */
export function picturesInRtf(rtf: string): (Blob | undefined)[] {
  const pictures: (Blob | undefined)[] = [];
  let depth = 0;
  let skipDepth = 0;
  let picture: { depth: number; type?: string; hex: string } | undefined;
  for (const [token, word] of rtf.matchAll(/\\([a-z]+)-?\d* ?|\\.|[{}]|[^\\{}]+/gis)) {
    if (token === '{') depth++;
    else if (token === '}') {
      if (picture?.depth === depth) {
        const { type, hex } = picture;
        pictures.push(type ? new Blob([fromHex(hex)], { type }) : undefined);
        picture = undefined;
      }
      if (skipDepth === depth--) skipDepth = 0;
    } else if (skipDepth) continue;
    else if (word && skipped.test(word)) skipDepth = depth;
    else if (word === 'pict') picture = { depth, hex: '' };
    else if (picture?.depth !== depth) continue;
    else if (word) picture.type ??= types[word];
    else picture.hex += token;
  }
  return pictures;
}
