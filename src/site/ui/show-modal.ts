const doubleClickMs = 700;

/** Opens a dialog that a click outside closes. The rest of the double click that opened it does nothing. */
export function showModal(dialog: HTMLDialogElement) {
  const openedAt = performance.now();
  const isEcho = ({ detail, timeStamp }: MouseEvent) => detail > 1 && timeStamp - openedAt < doubleClickMs;
  // A selection that is dragged out of a field also ends in a click on the dialog itself.
  let pressedOutside = false;
  dialog.onmousedown = (event) => {
    pressedOutside = event.target === dialog;
    if (isEcho(event)) event.preventDefault();
  };
  dialog.onclick = (event) => {
    if (isEcho(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target === dialog ? pressedOutside : (event.target as Element).closest('[data-close]')) {
      dialog.close();
    }
  };
  dialog.showModal();
}
