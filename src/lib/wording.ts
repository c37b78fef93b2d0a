export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A size such as 640 KB, 12.5 MB or 1.2 GB. */
export function sizeText(bytes: number): string {
  if (bytes < 2 ** 20) return `${Math.ceil(bytes / 2 ** 10)} KB`;
  return bytes < 2 ** 30 ? `${+(bytes / 2 ** 20).toFixed(1)} MB` : `${+(bytes / 2 ** 30).toFixed(1)} GB`;
}

/** Writes a character as a `\uXXXX` escape, so that a control character is safe to print. */
export const unicodeEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

export const minuteOf = (time: string) => time.slice(0, 16).replace('T', ' ');
