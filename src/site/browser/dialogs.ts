import { showModal } from '../ui/show-modal';
import { wake } from './islands';
import { all, isPlainClick, on } from './on';
import { addSource } from './visit';

const opener = 'a[data-dialog]';
/** Dialogs by form id. A closed dialog is detached but kept, so its input and any pending submission survive. */
const dialogs = new Map<string, HTMLDialogElement>();
let shown: HTMLDialogElement | undefined;
let goingBack = false;

/** An open dialog has a history entry of its own, so that Back closes it. */
const markHistory = () => history.pushState({ dialog: true }, '');

function dialogOf({ dataset: { dialog: form = '' } }: HTMLElement) {
  const markup = all<HTMLTemplateElement>(`template[data-form="${form}"]`)[0]?.content.firstChild;
  if (markup && !dialogs.has(form)) dialogs.set(form, document.importNode(markup, true) as HTMLDialogElement);
  return dialogs.get(form);
}

function open(link: HTMLAnchorElement, dialog: HTMLDialogElement) {
  const [heading, text] = all('h2, h2 + p', dialog);
  heading?.replaceChildren(link.dataset.title ?? link.text);
  text?.replaceChildren(link.dataset.text ?? '');
  dialog.dataset.source = link.search;
  // A delayed submission can fire after the dialog is detached, when the document's listener would miss it.
  dialog.onformdata = addSource;
  dialog.onclose = () => {
    if (dialog.open) return;
    dialog.remove();
    if (shown?.open || goingBack || !history.state?.dialog) return;
    goingBack = true;
    history.back();
  };
  // The side sheet closes as the dialog opens. Focus its button first, so that closing the dialog returns focus there.
  all(`[popovertarget="${link.closest('[popover]')?.id}"]`)[0]?.focus();
  document.body.append(dialog);
  showModal(dialog);
  shown = dialog;
  if (!goingBack && !history.state?.dialog) markHistory();
  for (const island of all('[data-island]', dialog)) wake(island).then(() => island.dispatchEvent(new Event('shown')));
}

export function startDialogs() {
  // A reload keeps the history state but closes the dialog, so clear the state.
  if (history.state?.dialog) history.replaceState(null, '');
  for (const link of all(opener)) link.ariaHasPopup = 'dialog';
  on('click', opener, (link: HTMLAnchorElement, event) => {
    const dialog = isPlainClick(event) && dialogOf(link);
    if (!dialog) return;
    event.preventDefault();
    open(link, dialog);
  });
  addEventListener('popstate', () => {
    if (!goingBack) shown?.close();
    else if (shown?.open) markHistory();
    goingBack = false;
  });
}
