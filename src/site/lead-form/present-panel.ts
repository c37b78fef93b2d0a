import { hideToast } from '../ui/toast';

const doubleClickMs = 700;
const gapPx = 12;

const toastBox = () => document.querySelector('.toast')?.getBoundingClientRect();

function hideToastIfOver(panel: HTMLElement) {
  const [toast, box] = [toastBox(), panel.getBoundingClientRect()];
  if (toast && toast.bottom > box.top && toast.top < box.bottom && toast.left < box.right) hideToast();
}

/** The panel is shorter than the form, so it may be off the screen, or under the toast. */
function bringIntoView(panel: HTMLElement, dialog: HTMLDialogElement | null) {
  const headerBottom = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  const clearFrom = (toastBox()?.bottom ?? 0) + gapPx;
  if (dialog) {
    dialog.style.setProperty('--below-toast', `${clearFrom}px`);
    dialog.scrollTop = 0;
    return;
  }
  const { top, bottom } = panel.getBoundingClientRect();
  const room = top - Math.max(clearFrom, headerBottom) - gapPx;
  scrollBy({ top: Math.min(room, Math.max(0, bottom + gapPx - innerHeight)), behavior: 'instant' });
}

function ignoreSecondClick(event: MouseEvent) {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

/** A ref callback that shows the visitor the panel that has just replaced their form. */
export function presentPanel(panel: HTMLElement | null) {
  if (!panel) return;
  const [dialog, form] = [panel.closest('dialog'), panel.closest('form')];
  const removed = new AbortController();
  const { signal } = removed;

  // A form can send itself after a wait, when the visitor is busy elsewhere on the page.
  if (dialog || document.activeElement === document.body || form?.contains(document.activeElement)) {
    panel.focus({ preventScroll: true });
    bringIntoView(panel, dialog);
    // The second half of a double click on the form's button would land on the panel, or outside the dialog.
    for (const type of ['mousedown', 'click'] as const)
      addEventListener(type, ignoreSecondClick, { capture: true, signal: AbortSignal.timeout(doubleClickMs) });
  }
  if (!dialog) {
    hideToastIfOver(panel);
    addEventListener('scroll', () => hideToastIfOver(panel), { signal });
  }
  return () => removed.abort();
}
