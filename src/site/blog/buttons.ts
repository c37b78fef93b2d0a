async function share(button: HTMLElement) {
  const { share: title, copied, byHand } = button.dataset;
  const url = location.origin + location.pathname;
  const notice = button.nextElementSibling as HTMLElement;
  notice.textContent = '';
  try {
    return await navigator.share({ title, url });
  } catch (error) {
    // The visitor closed the share sheet, or it is already open. After any other error, copy the link instead.
    if (/Abort|InvalidState/.test((error as Error).name)) return;
  }
  try {
    await navigator.clipboard.writeText(url);
    notice.textContent = `${copied}`;
  } catch {
    notice.textContent = `${byHand} ${url}`;
  }
}

/** Prints only the checklist: while `data-print-alone` is set, the print styles hide the rest of the page. */
function printAlone(button: HTMLElement) {
  const checklist = button.closest('fieldset') as HTMLElement;
  checklist.dataset.printAlone = '';
  addEventListener('afterprint', () => delete checklist.dataset.printAlone, { once: true });
  print();
}

export const press = (button: HTMLElement) => ('share' in button.dataset ? share : printAlone)(button);
