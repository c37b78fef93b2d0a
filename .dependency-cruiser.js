// The import rules that `npm run lint` enforces. docs/architecture.md gives each folder's job.

/** A folder of `src/` may import only those before it. */
const folders = [
  ...['lib', 'settings', 'forms', 'content', 'site', 'render', 'store', 'mail', 'http', 'cli', 'desk'],
  ...[
    'team',
    'publishing',
    'leads',
    'delivery',
    'routing',
    'audience',
    'reports',
    'privacy',
    'intake',
    'inbox',
    'documents',
  ],
  ...['imports', 'backup', 'setup', 'today', 'find', 'app'],
];

/** Features are handed the running server's parts, and call the whole API, so any folder may use these types. */
const wiringTypes = '^src/app/(context|desk-context|router)\\.ts$';

/** Code that runs in a browser, alone or on the server too. */
const browser = [
  '^src/(forms|content|site|desk/ui|app/browser|[^/]+/screens)/',
  '^src/desk/(roles|screens)\\.ts$',
  '^src/delivery/connections/(address|proof)\\.ts$',
  '^src/lib/(calendar|example-address|group-by|memo|placeholders|slices|time-zones|utf8|slug|wording)\\.ts$',
  '^src/(render/(share-card|document-files|document-schema)|store/records|team/audit-actions|leads/(contact-links|hold-reasons|labels|waiting|wording))\\.tsx?$',
  '^src/(privacy/erasure-text|routing/(countries|limits)|inbox/(limits|selected)|imports/(limits|outcomes)|intake/acknowledgement)\\.ts$',
];

export default {
  forbidden: [
    ...folders.map((folder, index) => ({
      name: `direction-${folder}`,
      from: { path: `^src/${folder}/` },
      to: {
        pathNot: [`^src/(${folders.slice(0, index + 1).join('|')})/`, wiringTypes, '^(node_modules/|package\\.json)'],
        dependencyTypesNot: ['core'],
      },
    })),
    {
      name: 'only-types-of-app',
      from: { pathNot: '^src/app/' },
      to: { path: wiringTypes, dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'unlisted-folder',
      from: { path: '^src/[^/]+/', pathNot: `^src/(${folders.join('|')})/` },
      to: {},
    },
    {
      name: 'server-code-in-browser',
      from: { path: browser },
      to: { pathNot: [...browser, '^node_modules/'], dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'server-package-in-browser',
      from: { path: browser },
      to: {
        path: '^node_modules/(@orpc/server|better-sqlite3|fastify|kysely|nodemailer|pg|pino|sharp)/',
        dependencyTypesNot: ['type-only'],
      },
    },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
