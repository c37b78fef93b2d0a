import type { Form, FormKind, Option } from './form';

const lead = ['firstName', 'lastName', 'email', 'company'];
const full = [...lead, 'message'];
const demo = { required: lead, optional: ['message'] };
const withConsent = { ...demo, consentBox: true };

interface Released {
  /** `sales`, unless set. */
  kind?: FormKind;
  required: string[];
  optional?: string[];
  consentBox?: boolean;
}

/**
 * The forms that shipped with the site. Other programs post to these ids, so each must keep accepting what it accepted
 * when it was released.
 */
export const releasedForms: Record<string, Released> = {
  'get-started': withConsent,
  'home-demo': withConsent,
  'auraxp-info': demo,
  'explore-platform': demo,
  'schedule-demo': demo,
  subscribe: { kind: 'subscription', required: ['email'] },
  'cta-demo': withConsent,
  'cta-sales': withConsent,
  'xdr-demo': demo,
  enterprise: demo,
  smb: demo,
  government: demo,
  contact: { required: ['name', 'email', 'message'], optional: ['company'], consentBox: true },
  career: { kind: 'application', required: ['name', 'email', 'phone', 'position', 'resume'] },
  partner: { required: [...lead, 'title', 'phone', 'industry', 'city', 'zip', 'country'], consentBox: true },
  'mssp-demo': { required: full, consentBox: true },
  'mssp-subscribe': { kind: 'subscription', required: ['email'] },
  datasheet: withConsent,
  checklist: { required: full, consentBox: true },
  enquiry: { required: full },
  'tour-demo': demo,
  'roi-demo': demo,
};

export const isReleased = (id: string) => Object.hasOwn(releasedForms, id);

const releasedPositions = Object.entries({
  'ai-engineer': 'AI/ML Engineer',
  'security-researcher': 'Security Researcher',
  'full-stack-developer': 'Full Stack Developer',
  'product-manager': 'Product Manager',
  other: 'Other',
}).map(([value, label]) => ({ value, label }));

const releasedIndustries = [
  'Managed Security Service Providers (MSSPs)',
  'Systems Integrator (SIs)',
  'IT Consulting Firms',
  'Value-Added Resellers (VARs)',
  'Distributors',
].map((label) => ({ value: label, label }));

/** The positions and industries that a released form still accepts, even if it no longer offers them. */
export function releasedOptions(id: string, name: string): Option[] {
  if (id === 'career' && name === 'position') return releasedPositions;
  return id === 'partner' && name === 'industry' ? releasedIndustries : [];
}

export const whyFixed =
  'This form came with the site, and other programs may post to it. Copy it to make a different one';

export function releasedFaults({ id, kind, fields, consentBox }: Form): { field: string; message: string }[] {
  if (!isReleased(id)) return [];
  const { required, optional = [], consentBox: hadBox, kind: hadKind = 'sales' } = releasedForms[id] as Released;
  const named = (name: string) => fields.find((field) => field.name === name);
  const faults = [
    ...required.filter((name) => !named(name) || named(name)?.optional).map((name) => `${name} must stay required`),
    ...optional.filter((name) => !named(name)).map((name) => `${name} must stay`),
    ...fields
      .filter(({ name, optional }) => !optional && !required.includes(name))
      .map(({ name }) => `${name} must be optional`),
  ].map((fault) => ({ field: 'fields', message: `${fault}. ${whyFixed}` }));
  if (!consentBox !== !hadBox)
    faults.push({ field: 'consentBox', message: `must stay ${Boolean(hadBox)}. ${whyFixed}` });
  if (kind !== hadKind) faults.push({ field: 'kind', message: `must stay ${hadKind}. ${whyFixed}` });
  return faults;
}
