import { showToast } from '../../site/ui/toast';

export const announcerId = 'announcer';

/** Announces a change to screen readers only. Use it when the change is already visible. */
export const tellScreenReader = (text: string) => document.getElementById(announcerId)?.replaceChildren(text);

/** Reports a result in a toast, and to a screen reader. */
export function announce(text: string, result: 'success' | 'failure' = 'success') {
  tellScreenReader(text);
  showToast(text, result, 'tone-night');
}
