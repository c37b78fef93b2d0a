import { showToast } from '../../site/ui/toast';

export const announcerId = 'announcer';

/** Tells a screen reader alone, for a change that is already visible. */
export const say = (text: string) => document.getElementById(announcerId)?.replaceChildren(text);

/** Reports a result in a toast, and to a screen reader. */
export function announce(text: string, result: 'success' | 'failure' = 'success') {
  say(text);
  showToast(text, result, 'tone-night');
}
