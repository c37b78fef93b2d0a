import type { LeadKind, Outcome } from './records';

/** The values by which the reports group views and leads. An unknown value is an empty string. */
export interface Origin {
  path: string;
  campaign: string;
  source: string;
}

/** These tables hold no personal data, and name a colleague only by id. A `day` is a date in TIME_ZONE. */
export interface ReportTables {
  /** `visits` is how many of the views were the first of a visit. */
  page_views: Origin & { day: string; views: number; visits: number };
  form_opens: { day: string; form: string; kind: LeadKind; opens: number };
  /** The earliest row says since when visits and opens have been counted. A restore may add an earlier one. */
  counting_starts: { at: string };
  /**
   * Links a correction, or a second registration for one event, to the earlier lead. The row stays when either is
   * purged.
   */
  repeats: { lead_id: string; earlier_id: string };
  /** What the reports need of a purged lead. The id prevents a repeat or a restored copy from being counted again. */
  purged_leads: Origin & {
    id: string;
    received_at: string;
    kind: LeadKind;
    outcome: Outcome;
    /** This and `form` are empty if an earlier release purged the lead. */
    landing_page: string;
    form: string;
    owner_id: string | null;
    answered_at: string | null;
    /** Nobody had answered it. With neither this nor `answered_at`, the time of its answer is unknown. */
    waiting: 0 | 1;
  };
  /** Totals of the leads that were purged before `purged_leads` existed. No new rows are written. */
  lead_totals: Origin & { day: string; kind: LeadKind; outcome: Outcome; leads: number };
  campaign_links: Origin & { id: string; medium: string; content: string; made_at: string };
  /** An address that visitors asked for in vain. A dismissed one stays, so that it is not listed again. */
  not_found: { address: string; hits: number; last_at: string; dismissed: 0 | 1 };
  /** A hash of each redirect that an import has brought, so that it is not added again once someone has changed it. */
  imported_redirects: { hash: string };
}
