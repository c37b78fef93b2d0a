import { destinationSettingNames } from '../delivery/destinations';
import { type Settings, settingNames } from '../settings/settings';
import { misspeltSettings } from '../settings/warnings';

/** For the server's log and the launch check. They never stop the server from starting. */
export const settingWarnings = ({ environment }: Settings) =>
  misspeltSettings(environment, [...settingNames, ...destinationSettingNames()]);
