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
 * What blocks a launch and this person can settle. Whatever loses leads has a line of its own, and each other group has
 * one.
 */
export async function launchTasks(context: RequestContext): Promise<Record<'connections' | 'setup', Task[]>> {
  const { actor } = context;
  // Admins may publish too, so nobody else can settle anything.
  const { findings = [] } = allows('publish', actor)
    ? await launchFindings(await launchOf(context), { isQuick: true })
    : {};
  const own = findings.filter(({ blocks, place }) => blocks && allows(place.needs, actor));
  const setup = sectionsOf(own.filter(({ isUrgent }) => !isUrgent)).flatMap(({ id, title, findings }) => {
    if (id === 'leads') return findings.map(taskOf);
    const [first, ...others] = findings;
    const text = `${first?.title}${others.length ? `, and ${others.length} more` : ''}.`;
    return { title, text, to: `${screens.launch.path}#${id}` };
  });
  return { connections: own.filter(({ isUrgent }) => isUrgent).map(taskOf), setup };
}
