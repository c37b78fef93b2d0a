// An animation is never encoded again, which would be slow and lose quality. Its file is a run of chunks, so its frames
// are counted and its metadata is left out without decoding anything.

interface Chunk {
  end: number;
  kind?: 'frame' | 'metadata' | 'last';
}

interface Container {
  headerLength(file: Buffer): number;
  chunkAt(file: Buffer, at: number): Chunk;
  /** Updates the header after chunks were left out. */
  fixHeader?(file: Buffer): void;
}

const paletteLength = (flags: number) => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);

function endOfGifData(file: Buffer, start: number): number {
  let at = start;
  while (file[at]) at += file.readUInt8(at) + 1;
  return at + 1;
}

const gif: Container = {
  headerLength: (file) => 13 + paletteLength(file.readUInt8(10)),
  chunkAt(file, at) {
    const marker = file.toString('latin1', at, at + 1);
    if (marker === ',') return { kind: 'frame', end: endOfGifData(file, at + 11 + paletteLength(file[at + 9] ?? 0)) };
    if (marker !== '!') return { kind: 'last', end: at + 1 };
    const isTiming = file[at + 1] === 0xf9 || /^(NETSCAPE|ANIMEXTS)/.test(file.toString('latin1', at + 3, at + 11));
    return { kind: isTiming ? undefined : 'metadata', end: endOfGifData(file, at + 2) };
  },
};

const chunkKinds: Record<string, Chunk['kind']> = {
  fcTL: 'frame',
  ANMF: 'frame',
  IEND: 'last',
  ...Object.fromEntries(['eXIf', 'iTXt', 'tEXt', 'zTXt', 'tIME', 'EXIF', 'XMP '].map((name) => [name, 'metadata'])),
};

const png: Container = {
  headerLength: () => 8,
  chunkAt: (file, at) => ({
    kind: chunkKinds[file.toString('latin1', at + 4, at + 8)],
    end: at + 12 + (at + 4 <= file.length ? file.readUInt32BE(at) : 0),
  }),
};

const webp: Container = {
  headerLength: () => 12,
  chunkAt(file, at) {
    if (at >= file.readUInt32LE(4) + 8) return { kind: 'last', end: at };
    const length = at + 8 <= file.length ? file.readUInt32LE(at + 4) : 0;
    return { kind: chunkKinds[file.toString('latin1', at, at + 4)], end: at + 8 + length + (length % 2) };
  },
  fixHeader(file) {
    const exifAndXmpFlags = 0b1100;
    file.writeUInt32LE(file.length - 8, 4);
    file.writeUInt8(file.readUInt8(20) & ~exifAndXmpFlags, 20);
  },
};

const containers: Record<string, Container> = { gif, png, webp };

/** An animation's number of frames, and its file without metadata. Returns undefined for a still picture. */
export function readAnimation(file: Buffer, format: string) {
  const container = containers[format];
  if (!container) return;
  const kept = Buffer.from(file);
  let [frames, length, isCutShort] = [0, container.headerLength(file), false];
  for (let at = length, isLast = false; !isLast && !isCutShort; ) {
    const { kind, end } = container.chunkAt(file, at);
    if (kind === 'frame') frames++;
    if (kind !== 'metadata') length += file.subarray(at, end).copy(kept, length);
    isLast = kind === 'last';
    isCutShort = !isLast && end > file.length;
    at = end;
  }
  if (frames < 2) return;
  const bytes = kept.subarray(0, length);
  container.fixHeader?.(bytes);
  return { frames, bytes, isCutShort };
}

/** An AVIF lists the brand `avis` in its first box if it holds a sequence of pictures. */
export const isAnimatedAvif = (file: Buffer) => file.subarray(8, file.readUInt32BE(0)).includes('avis');
