import { destinationSettingNames } from '../delivery/destinations';
import { type Settings, settingNames } from '../settings/settings';
import { doubtfulSettings } from '../settings/warnings';
import type { Finding } from './finding';

/** For the server's log and for `check`. None of them stops a start. */
export const settingWarnings = ({ environment }: Settings): Finding[] =>
  doubtfulSettings(environment, [...settingNames, ...destinationSettingNames()]);
