import { destinationSettingNames } from '../delivery/destinations';
import { type Settings, settingNames } from '../settings/settings';
import { misspeltSettings } from '../settings/warnings';
import type { Finding } from './finding';

/** Warnings for the server's log and for `xdr-site check`. They never stop the server from starting. */
export const settingWarnings = ({ environment }: Settings): Finding[] =>
  misspeltSettings(environment, [...settingNames, ...destinationSettingNames()]);
