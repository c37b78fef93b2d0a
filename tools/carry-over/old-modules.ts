import { compileFunction } from 'node:vm';
import ts from 'typescript';

/** What version 1's modules export. It is checked once it is a document. */
// biome-ignore lint/suspicious/noExplicitAny: the modules are read at run time, and an owner may have changed their shape
export type Old = any;

/** The text of each of version 1's `content/*.ts`, by its name without the ending. */
export type OldFiles = Record<string, string>;

/** Gives a module's exports. `facts` stand in for parts of `site.config.ts`. */
export type Load = (name: string, facts?: object) => Old;

export const each = <Result>(items: Old, convert: (item: Old, index: number) => Result): Result[] => items.map(convert);

const office = { city: '{city}', region: '{region}', street: '' };

/** `site.config.ts`, with a placeholder for each fact. */
const site = {
  name: '{name}',
  url: 'https://thehost',
  email: Object.fromEntries(['sales', 'careers', 'privacy', 'security'].map((use) => [use, `{email.${use}}`])),
  offices: [office, office],
  bookingUrl: '',
  analyticsScriptUrl: '',
  legal: { retentionDays: '{retentionDays}' },
};

/** What the modules make of those facts, and the placeholder that means the same. */
const derived = {
  theslug: '{slug}',
  thehost: '{host}',
  '%7Bname%7D': '{name}',
  '{city}, {region}; {city}, {region}': '{offices}',
  '{city} and {city}': '{allCities}',
  '{city} or {city}': '{anyCity}',
};

/** Plain data, with placeholders, and without what is undefined. */
export const settled = (data: unknown): Old =>
  JSON.parse(
    Object.entries(derived).reduce((json, [made, written]) => json.replaceAll(made, written), JSON.stringify(data)),
  );

/** The claims of all groups, by the ids that they have in claims.yaml. */
export const claimsOf = (groups: Old) =>
  Object.entries<Old>(groups).flatMap(([group, claims]) =>
    Object.entries<Old>(claims).map(([key, claim]) => {
      const id = group === 'msspClaims' ? `mssp${key.replace(/^./, (first) => first.toUpperCase())}` : key;
      return { group, key, id, claim };
    }),
  );

function claimPlaceholders(groups: Old) {
  const stand: Old = {};
  for (const { group, key, id } of claimsOf(groups))
    stand[group] = { ...stand[group], [key]: { claim: id, value: `{claim.${id}}`, label: `{claim.${id}.label}` } };
  return stand;
}

export function loader(files: OldFiles): Load {
  const compiled = new Map<string, string>();

  function compile(name: string) {
    if (!Object.hasOwn(files, name)) throw new Error(`there is no ${name}.ts`);
    const { outputText, diagnostics: [fault] = [] } = ts.transpileModule(files[name] ?? '', {
      reportDiagnostics: true,
      compilerOptions: { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 },
    });
    if (fault) throw new Error(`${name}.ts: ${ts.flattenDiagnosticMessageText(fault.messageText, ' ')}`);
    compiled.set(name, outputText);
    return outputText;
  }

  return function load(name, facts = {}) {
    function require(path: string) {
      // Addresses are made from the name's letters alone, which would strip a placeholder of its braces.
      if (path.endsWith('/site.config'))
        return { site: { ...site, ...facts, ...(name === 'paths' && { name: 'theslug' }) } };
      if (path === './claims') return claimPlaceholders(load('claims'));
      return load(path.replace('./', ''), facts);
    }
    const exports = {};
    compileFunction(compiled.get(name) ?? compile(name), ['exports', 'require'])(exports, require);
    return exports;
  };
}
