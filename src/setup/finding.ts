import type { Fault } from '../content/fault';
import type { Unconfirmed } from '../content/kinds/unconfirmed';
import type { AccessRule } from '../desk/roles';
import { type ScreenName, screens } from '../desk/screens';
import { groupBy } from '../lib/group-by';

/** The groups of the launch check, in its order. */
export const groups = {
  leads: 'Getting leads to your team',
  site: 'Keeping the site running',
  company: 'Your company',
  content: 'What came with the site',
  legal: 'Legal and privacy',
};
export type Group = keyof typeof groups;

/** Where something is settled. */
export interface Place {
  /** As the desk names it, such as "Company › Name". */
  where: string;
  /** Its address in the desk. There is none for what is changed on the server. */
  to?: string;
  /** The field that the editor opens at. */
  goTo?: Partial<Fault>;
  /** Who can settle it. */
  needs: AccessRule;
}

/** An entry of the list of what came with the site, which "This is ours" takes off it. */
export interface Ours {
  list: keyof Unconfirmed;
  entry: string;
  isConfirmed: boolean;
}

/** Write both texts in a marketer's words, with no key or file name. */
export interface Line {
  title: string;
  text?: string;
  place: Place;
  ours?: Ours;
  /** The pages on which it shows. */
  shownOn?: { title: string; path: string }[];
}

export type Hideable = 'samples' | 'articles';

/** Something to settle before a launch. The desk's screen, Today and `xdr-site check` all show the same ones. */
export interface Finding extends Line {
  group: Group;
  /** False for what is only advice. */
  blocks: boolean;
  /** It is going wrong now, so Today shows it above the leads. */
  isUrgent?: boolean;
  /** The things that it counts, each settled by itself. */
  items?: Line[];
  /** What one step would take off the site, and so settle it. */
  hides?: Hideable;
}

export function onScreen(name: ScreenName, query = ''): Place {
  const { path, needs, nav = [] } = screens[name];
  return { where: nav.filter(Boolean).join(' › '), to: path + query, needs };
}

/** For what only an operator can change: a setting or a command. */
export const onServer = (what: string): Place => ({ where: `On the server: ${what}`, needs: 'people' });

/** Drops the findings of a list whose conditions did not hold. */
export const those = <Found extends Line = Finding>(found: NoInfer<Found | false | undefined>[]) =>
  found.filter((each): each is Found => Boolean(each));

/** The findings under their headings: what blocks a launch by its group, and the rest together. */
export const sectionsOf = (findings: Finding[]) =>
  [...groupBy(findings, ({ group, blocks }) => (blocks ? group : ('optional' as const)))].map(([id, findings]) => ({
    id,
    title: id === 'optional' ? 'Optional' : groups[id],
    findings,
  }));
