const visibleMs = 6000;
let current: HTMLElement | undefined;

export const hideToast = () => current?.remove();

/** Shows a toast. Screen readers skip it, so the caller must also put the text in a live region. */
export function showToast(text: string, result: 'success' | 'failure', tone = 'tone-white') {
  hideToast();
  const toast = Object.assign(document.createElement('div'), {
    className: `toast ${tone}`,
    textContent: text,
    popover: 'manual',
    ariaHidden: 'true',
  });
  toast.dataset.result = result;
  document.body.append(toast);
  // As a popover it shows above an open dialog.
  toast.showPopover?.();
  setTimeout(() => toast.remove(), visibleMs);
  current = toast;
}
