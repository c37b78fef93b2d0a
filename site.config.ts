/**
 * The vendor's own facts. Pages, routes, mail and pictures are made from them when building.
 * `xdr-site check` lists the ones that are still samples.
 */
export const site: SiteConfig = {
  name: 'Prahari',
  url: 'https://www.example.com',
  copyrightYear: 2025,
  email: {
    sales: 'sales@example.com',
    careers: 'careers@example.com',
    privacy: 'privacy@example.com',
    security: 'security@example.com',
  },
  offices: [
    { city: 'Hyderabad', region: 'Telangana', street: '' },
    { city: 'Bengaluru', region: 'Karnataka', street: '' },
  ],
  leaders: [
    { role: 'Founder and CEO', name: '', profileUrl: '' },
    { role: 'Co-founder and CTO', name: '', profileUrl: '' },
  ],
  certifications: [{ name: 'ISO 27001', scope: 'Information security management', identifier: '' }],
  recognitions: [
    { name: 'Startup India', scope: 'Recognised start-up', identifier: '' },
    { name: 'MSME', scope: 'Udyam registration', identifier: '' },
    { name: 'GeM', scope: 'Registered seller', identifier: '' },
  ],
  social: { LinkedIn: '', X: '', YouTube: '' },
  bookingUrl: '',
  analyticsScriptUrl: '',
  legal: { privacyUpdated: '2025-09-01', termsUpdated: '2025-05-20', retentionDays: 30, reviewed: false },
  securityTxtExpires: '2027-11-30',
};

export interface Credential {
  name: string;
  scope: string;
  /** Shown as a blank sample until it is set. */
  identifier: string;
}

export interface SiteConfig {
  /** Also names the routes /why-<name> and /products/<name>xdr. */
  name: string;
  /** Tells `xdr-site check` that the name this project came with is really yours. */
  keepDefaultName?: boolean;
  /** The public address, with no path. Canonical links, feeds and share images use it. */
  url: string;
  copyrightYear: number;
  email: Record<'sales' | 'careers' | 'privacy' | 'security', string>;
  offices: { city: string; region: string; street: string }[];
  /** A leader with no name is shown by role and labelled as a sample. `photo` is such as /media/asha.jpg. */
  leaders: { role: string; name: string; profileUrl: string; photo?: string }[];
  certifications: Credential[];
  recognitions: Credential[];
  /** Empty links are left out. */
  social: Record<string, string>;
  /** The meeting-booking page. Without one, the expert button opens the demo form. */
  bookingUrl: string;
  /** The CRM's visitor-tracking script. It loads only after the visitor agrees. */
  analyticsScriptUrl: string;
  /** Google Analytics 4 and LinkedIn, which also wait for the visitor to agree. See docs/ad-platforms.md. */
  adPlatforms?: { ga4?: string; linkedIn?: string; linkedInConversion?: string; otherHosts?: string[] };
  legal: {
    privacyUpdated: string;
    termsUpdated: string;
    /** What the privacy policy states. RETENTION_DAYS makes it true. */
    retentionDays: number;
    /** Set once a lawyer has read both legal pages. */
    reviewed: boolean;
  };
  /** Less than a year ahead, as RFC 9116 asks. */
  securityTxtExpires: string;
}
