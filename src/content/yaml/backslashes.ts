// In double quotes, YAML treats a backslash as an escape, which corrupts Windows paths.

const doubleQuoted = /^"((?:[^"\\]|\\.)*)"(?:\s+#.*)?$/s;

/** Signs of a Windows path: a drive, a variable such as %APPDATA%, or a folder such as \x64, an unlikely escape. */
const windowsPath = /(\b[A-Za-z]:|%[\w()]+%)\\\w|\\x[2-9]\d/;

const hiddenLetter = /\\[abefrtvLNP_0]\w|(?<=\w)\\n[a-z]|(?<=\w)\\x[a-f]{2}/;

/** Finds a \u escape that would put a non-Latin letter into a Latin word, as in the user name `CORP\u1234`. */
const codeOutOfPlace = (text: string) =>
  [...text.matchAll(/(?<=[A-Za-z])(?<!\\u\w{4})\\(?:u([\da-fA-F]{4})|U(000[\da-fA-F]{5}))/g)].find(([, short, long]) =>
    /(?!\p{Script=Latin})\p{L}/u.test(String.fromCodePoint(Number.parseInt(short ?? long ?? '', 16))),
  );

/** Reads the backslashes in a value such as `"C:\temp"` literally. An ambiguous backslash is a fault. */
export function readBackslashes(value: string, parses: boolean): { text: string } | { fault: string } | undefined {
  const text = value.match(doubleQuoted)?.[1] ?? value.match(/^"([^"]*)"$/)?.[1];
  if (text === undefined) return;
  const single = text.replaceAll('\\\\', '  ');
  if (windowsPath.test(single) || !parses) return { text };
  const escaped = (single.match(hiddenLetter) ?? codeOutOfPlace(single))?.[0];
  if (escaped)
    return {
      fault: `${escaped.slice(0, 2)} would be lost between double quotes. Use single quotes, or write each \\ twice`,
    };
}
