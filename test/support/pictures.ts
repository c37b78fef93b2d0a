import sharp from 'sharp';

/** A JPEG with EXIF rotation and a GPS position, as from a phone. Shown upright it is tall, with red above blue. */
export const phonePhoto = (width = 1600, height = 1200) =>
  sharp({ create: { width: width / 2, height, channels: 3, background: 'red' } })
    .extend({ right: width / 2, background: 'blue' })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Make: 'Fixturephone' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '17/1 23/1 0/1' } })
    .jpeg()
    .toBuffer();

/** A screenshot of a console full of small text, 3,000 pixels wide. */
export function screenshot() {
  const rows = Array.from({ length: 44 }, (_, row) => {
    const cells = Array.from({ length: 9 }, (_, column) => {
      const word = ((row + 3) * (column + 7) * 2654435761).toString(36);
      return `<text x="${60 + column * 325}" y="${170 + row * 39}" fill="hsl(${column * 40} 70% 80%)">${word} ${word.slice(2)}</text>`;
    });
    return `<rect y="${142 + row * 39}" width="3000" height="39" fill="${row % 2 ? '#131c2b' : '#0c1220'}"/>${cells.join('')}`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="3000" height="1875" font-size="26" font-family="monospace">
    <rect width="3000" height="1875" fill="#1d2b45"/><text x="60" y="90" font-size="52" fill="#fff">Fixture console</text>${rows.join('')}</svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}

export const plainPicture = (background: string, width = 600, height = 400) =>
  sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();

export const scriptedSvg = Buffer.from(`<?xml version="1.0"?>
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 60" onload="document.title = 'ran'">
  <script>document.title = 'ran'</script>
  <a href="javascript:document.title = 'ran'"><circle cx="30" cy="30" r="24" fill="#e8590c"/></a>
  <text x="66" y="43" font-size="38" font-family="sans-serif" fill="#e8590c">Fixture</text>
</svg>`);

/** Only the header of a HEIC file, which is all that the type detection reads. */
export const heicPhoto = Buffer.concat([Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), Buffer.alloc(200)]);

/** A noisy photo that compresses as badly as foliage does, with EXIF rotation. */
export async function grainyPhoto(width: number, height: number) {
  const noise = { type: 'gaussian', mean: 120, sigma: 40 } as const;
  const grain = await sharp({ create: { width: 1000, height: 750, channels: 3, background: 'grey', noise } })
    .jpeg()
    .toBuffer();
  return sharp(grain)
    .resize(width, height)
    .withMetadata({ orientation: 6 })
    .jpeg({ quality: 85, optimiseCoding: false })
    .toBuffer();
}

/** An animation whose frames are red and blue in turn. */
export function animation(format: 'gif' | 'webp', frames = 2, side = 40) {
  const colours = [Buffer.from([255, 0, 0]), Buffer.from([0, 0, 255])];
  const pixels = Array.from({ length: frames }, (_, frame) => Buffer.alloc(side * side * 3, colours[frame % 2]));
  return sharp(Buffer.concat(pixels), { raw: { width: side, height: side * frames, channels: 3, pageHeight: side } })
    .withExif({ IFD0: { Make: 'Fixturephone' } })
    .toFormat(format, { delay: Array(frames).fill(100), loop: 0 })
    .toBuffer();
}
