import { splitAddress } from '../../content/addresses';

/** Every three letters in a row, which texts share even when one is misspelt or has another word. */
function triplesOf(text: string): Set<string> {
  const padded = `-${text.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')}-`;
  return new Set(Array.from({ length: padded.length - 2 }, (_, at) => padded.slice(at, at + 3)));
}

/** From 0, for nothing in common, to 1. */
function likeness(one: Set<string>, other: Set<string>): number {
  let shared = 0;
  for (const triple of one) if (other.has(triple)) shared++;
  return (2 * shared) / (one.size + other.size);
}

/** The last part of a path, without a file's ending or a picture's size. */
const nameIn = (path: string) => path.replace(/^.*\/|(-\d+x\d+)?\.\w+$/g, '');
const isFile = (path: string) => /\.(?!html?$|php$|aspx?$|jsp$)\w+$/.test(path);

/** Creates the function that finds the page or file whose name is most like an address, or else the page above it. */
export function likeliestAmong(addresses: string[]) {
  const candidates = addresses.map((address) => ({ address, name: triplesOf(nameIn(address)), file: isFile(address) }));
  const known = new Set(addresses);

  return (missed: string): string | undefined => {
    const { path, search } = splitAddress(missed);
    // A number says nothing of where its page went.
    if (search) return;
    const [name, whole, file] = [triplesOf(nameIn(path)), triplesOf(path), isFile(path)];
    const alike = candidates.flatMap((each) => {
      const score = each.file === file ? likeness(name, each.name) : 0;
      return score >= 0.5 ? { ...each, score: score + likeness(whole, triplesOf(each.address)) / 10 } : [];
    });
    const above = path.split('/').map((_, at, parts) => parts.slice(0, at).join('/'));
    return alike.sort((a, b) => b.score - a.score)[0]?.address ?? above.findLast((each) => known.has(each));
  };
}
