import type { LeadKind } from '../store/records';

export const roleNames = ['admin', 'marketer', 'writer', 'sales', 'recruiter'] as const;
export type Role = (typeof roleNames)[number];

const permissions = [
  // Each of these four allows reading one kind of submission.
  'leads',
  'applications',
  'registrations',
  'subscribers',
  // Allows answering, assigning, releasing, resending and exporting the kinds in the role's `works`.
  'work',
  'reports',
  // Allows drafts, previews, history and new uploads, none of which a visitor sees.
  'edit',
  // Allows whatever changes what visitors get.
  'publish',
  'people',
  'destinations',
  // Allows exporting or erasing all personal data about one person.
  'privacy',
  'audit',
  // Allows downloading a backup, which holds everything.
  'backups',
] as const;
export type Permission = (typeof permissions)[number];

const permissionToRead = {
  lead: 'leads',
  application: 'applications',
  registration: 'registrations',
  subscription: 'subscribers',
} as const satisfies Record<LeadKind, Permission>;
const kinds = Object.keys(permissionToRead) as LeadKind[];

export const roles: Record<Role, { label: string; text: string; may: readonly Permission[]; works: LeadKind[] }> = {
  admin: {
    label: 'Admin',
    text: 'Everything, with people, erasure and the audit trail',
    may: permissions,
    works: kinds,
  },
  marketer: {
    label: 'Marketer',
    text: 'Edits and publishes; reads reports, subscribers and registrations',
    may: ['edit', 'publish', 'reports', 'subscribers', 'registrations'],
    works: [],
  },
  writer: {
    label: 'Writer',
    text: 'Drafts and previews, and asks a marketer to publish',
    may: ['edit'],
    works: [],
  },
  sales: {
    label: 'Sales',
    text: 'Works and exports sales leads and registrations',
    may: ['leads', 'registrations', 'work'],
    works: ['lead', 'registration'],
  },
  recruiter: {
    label: 'Recruiter',
    text: 'Works and exports applications, with resumes',
    may: ['applications', 'work'],
    works: ['application'],
  },
};

export interface Rights {
  may: Permission[];
  reads: LeadKind[];
  /** The kinds of submission that the user may act on. Only these users see a kind's held submissions and notes. */
  works: LeadKind[];
}

/** Returns the union of the rights of all the given roles. */
export function rightsOf(userRoles: readonly Role[]): Rights {
  const may = permissions.filter((permission) => userRoles.some((role) => roles[role].may.includes(permission)));
  return {
    may,
    reads: kinds.filter((kind) => may.includes(permissionToRead[kind])),
    works: kinds.filter((kind) => userRoles.some((role) => roles[role].works.includes(kind))),
  };
}

/** Who may use a route or a screen. With a list of permissions, any one of them is enough. */
export type AccessRule = 'anyone' | 'signed-in' | Permission | readonly Permission[];

export const readsAnyKind: AccessRule = Object.values(permissionToRead);

/** `rights` is undefined for someone who has not signed in. */
export function allows(rule: AccessRule, rights?: Rights): boolean {
  if (rule === 'anyone') return true;
  if (!rights) return false;
  return rule === 'signed-in' || [rule].flat().some((permission) => rights.may.includes(permission));
}
