export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Writes a character as a `\uXXXX` escape, so that a control character is safe to print. */
export const unicodeEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

export const minuteOf = (time: string) => time.slice(0, 16).replace('T', ' ');
