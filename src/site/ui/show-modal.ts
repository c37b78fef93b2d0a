const doubleClickMs = 700;

/** Opens a modal dialog that closes on an outside click. The second click of an opening double click is ignored. */
export function showModal(dialog: HTMLDialogElement) {
  const openedAt = performance.now();
  const isSecondClick = ({ detail, timeStamp }: MouseEvent) => detail > 1 && timeStamp - openedAt < doubleClickMs;
  // Dragging a selection out of a field also fires a click on the dialog, so track where the press began.
  let pressedOutside = false;
  dialog.onmousedown = (event) => {
    pressedOutside = event.target === dialog;
    if (isSecondClick(event)) event.preventDefault();
  };
  dialog.onclick = (event) => {
    if (isSecondClick(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target === dialog ? pressedOutside : (event.target as Element).closest('[data-close]')) {
      dialog.close();
    }
  };
  dialog.showModal();
}
