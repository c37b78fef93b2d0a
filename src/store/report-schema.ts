import type { LeadKind, Outcome } from './records';

/** The values by which the reports group views and leads. An unknown value is an empty string. */
export interface Origin {
  path: string;
  campaign: string;
  source: string;
}

/** These tables hold no personal data. A `day` is a date in TIME_ZONE. */
export interface ReportTables {
  page_views: Origin & { day: string; views: number };
  form_opens: { day: string; form: string; opens: number };
  /**
   * Links a correction, or a second registration for one event, to the earlier lead. The row stays when either is
   * purged.
   */
  repeats: { lead_id: string; earlier_id: string };
  /** What the reports need of a purged lead. The id prevents a repeat or a restored copy from being counted again. */
  purged_leads: Origin & { id: string; received_at: string; kind: LeadKind; outcome: Outcome };
  /** Totals of the leads that were purged before `purged_leads` existed. No new rows are written. */
  lead_totals: Origin & { day: string; kind: LeadKind; outcome: Outcome; leads: number };
  campaign_links: Origin & { id: string; medium: string; content: string; made_at: string };
}
