import type { LeadKind, Outcome } from './records';

/** What views and leads are counted under. Each is empty where there was none. */
export interface Origin {
  path: string;
  campaign: string;
  source: string;
}

/** None of these says anything about a person. A `day` is a date in TIME_ZONE. */
export interface ReportTables {
  page_views: Origin & { day: string; views: number };
  /** What is left of the leads that retention has removed. */
  lead_totals: Origin & { day: string; kind: LeadKind; outcome: Outcome; leads: number };
  campaign_links: Origin & { id: string; medium: string; content: string; made_at: string };
}
