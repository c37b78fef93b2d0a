import type { ContentTables } from './content-schema';
import type { Tables } from './schema';

/**
 * The tables in a backup, each listed after the tables that it refers to. The value says how a restore adds its rows:
 * - `missing`: every row whose primary key the store lacks. Use it only for tables with no data about a visitor.
 * - `with-lead`: only when the lead in `lead_id` is restored. Deleting the lead must also cascade to these rows.
 * - `with-subscriber`: the same, for the subscription in `email_key` and `list`.
 * - `with-user`: only when the user in `user_id` is restored, so that a passkey that was removed stays removed.
 * - Any other value has its own code in `src/backup/restore.ts`.
 */
export const backedUpTables = {
  erasures: 'erasures',
  desk_state: 'missing',
  connections: 'missing',
  page_views: 'missing',
  form_opens: 'missing',
  counting_starts: 'missing',
  campaign_links: 'missing',
  imported_redirects: 'missing',
  users: 'users',
  accounts: 'with-user',
  passkeys: 'with-user',
  audit_events: 'missing',
  events: 'missing',
  form_revisions: 'missing',
  repeats: 'missing',
  mailings: 'missing',
  leads: 'leads',
  resumes: 'with-lead',
  deliveries: 'with-lead',
  visitor_mail: 'with-lead',
  earlier_sends: 'with-lead',
  alerts: 'with-lead',
  notes: 'with-lead',
  lead_events: 'with-lead',
  event_mail: 'with-lead',
  opt_outs: 'missing',
  subscribers: 'subscribers',
  list_mail: 'with-subscriber',
  // These two come after `leads`, because restoring a lead reads the store's own rows in them, not the backup's.
  purged_leads: 'missing',
  lead_totals: 'missing',
  crm_records: 'crm-records',
} as const satisfies Partial<Record<keyof Tables, string>>;

/** The `merged` tables are restored together, by `src/backup/restore-content.ts`. */
export const backedUpContentTables = {
  media_files: 'missing',
  media_sizes: 'missing',
  replacements: 'missing',
  replaced_copies: 'missing',
  imported_posts: 'missing',
  imported_answers: 'missing',
  imported_files: 'missing',
  media_library: 'merged',
  revisions: 'merged',
  document_names: 'merged',
  // Only a store or a backup of version 2 has this table, which its migration reads.
  renames: 'migrated',
  set_aside: 'merged',
  drafts: 'merged',
  schedules: 'merged',
  publish_requests: 'merged',
} as const satisfies Partial<Record<keyof ContentTables | 'renames', string>>;

/** The tables that a backup leaves out, each with what it holds or why. */
export const tablesLeftOut = {
  turns: 'when each periodic job is next due',
  backups: 'the files that it lists are not in a backup either',
  notices: 'mail to the team that would be out of date',
  pauses: 'which destinations are paused just now',
  access_tokens: 'they expire within an hour, or are replaced at each use',
  sessions: 'people sign in again',
  sign_in_links: 'a used link must stay used',
  verifications: 'sign-ins and consents that are under way',
  previews: 'a withdrawn link must stay withdrawn',
  edit_locks: 'who is editing just now',
  imports: 'their files are not kept either, and a sheet’s first rows are personal data',
  import_lines: 'the lists of recent imports',
  shared_cache: 'pages are rendered again',
  spool: 'leads that have not been stored yet',
  not_found: 'they are counted again',
  rate_limits: 'the counts expire within a minute',
};

export const tablesWithRule = (...rules: string[]) =>
  Object.entries(backedUpTables).flatMap(([table, rule]) => (rules.includes(rule) ? [table as keyof Tables] : []));

/** Every table with rows about a visitor or a colleague, which an erasure must therefore rewrite. */
export const personalTables = [
  ...tablesWithRule('leads', 'with-lead', 'subscribers', 'with-subscriber', 'crm-records'),
  'users' as const,
  'imports' as const,
];
