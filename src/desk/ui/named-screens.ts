import { type ScreenName, screens } from '../screens';
import { api, useApi } from './api';
import { useSession } from './session';

/** The screens that the menu, the tabs and Ctrl+K offer to this person. */
export function useNamedScreens() {
  const { may, me, labels } = useSession();
  const { hasRegistrations } = useApi(api.inbox.summary, {}).data ?? {};
  const hidden: Partial<Record<ScreenName, boolean>> = {
    mine: !me.id,
    registrations: !hasRegistrations && !labels.forms.some(({ kind }) => kind === 'registration'),
  };
  return (Object.keys(screens) as ScreenName[]).flatMap((name) => {
    const { nav: [entry, label] = [], needs, path, keywords } = screens[name];
    return label && may(needs) && !hidden[name] ? [{ name, path, entry, label, keywords }] : [];
  });
}
