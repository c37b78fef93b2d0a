import type { RequestContext } from '../app/desk-context';
import { allows } from '../desk/roles';
import { screens } from '../desk/screens';
import { type Finding, sectionsOf } from '../setup/finding';
import { launchFindings, launchOf } from '../setup/launch-findings';
import type { Task } from './task';

const taskOf = ({ title, text = '', place: { to = screens.launch.path, goTo } }: Finding): Task => ({
  title,
  text,
  to,
  goTo,
});

/**
 * What is left that this person can settle. Each point about leads has a line, as has each other group that blocks a
 * launch.
 */
export async function launchTasks(context: RequestContext): Promise<Record<'connections' | 'setup', Task[]>> {
  const { actor } = context;
  // Admins may publish too, so nobody else can settle anything.
  const { findings = [] } = allows('publish', actor)
    ? await launchFindings(await launchOf(context), { isQuick: true })
    : {};
  const own = findings.filter(({ place }) => allows(place.needs, actor));
  const later = own.filter(({ isUrgent }) => !isUrgent);
  const otherGroups = sectionsOf(later.filter(({ group, blocks }) => blocks && group !== 'leads'));
  const setup = [
    ...later.filter(({ group }) => group === 'leads').map(taskOf),
    ...otherGroups.map(({ id, title, findings: [first, ...others] }) => ({
      title,
      text: `${first?.title}${others.length ? `, and ${others.length} more` : ''}.`,
      to: `${screens.launch.path}#${id}`,
    })),
  ];
  return { connections: own.filter(({ isUrgent }) => isUrgent).map(taskOf), setup };
}
