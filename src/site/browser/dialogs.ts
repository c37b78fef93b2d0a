import { showModal } from '../ui/show-modal';
import { loadIsland } from './islands';
import { isPlainClick, on, queryAll } from './on';
import { addSource } from './visit';

const openerSelector = 'a[data-dialog]';
/** Dialogs by form id. A closed dialog is detached but kept, so its input and any pending submission survive. */
const dialogs = new Map<string, HTMLDialogElement>();
let currentDialog: HTMLDialogElement | undefined;
let goingBack = false;

/** An open dialog has a history entry of its own, so that Back closes it. */
const pushDialogEntry = () => history.pushState({ dialog: true }, '');

function dialogOf({ dataset: { dialog: form = '' } }: HTMLElement) {
  const markup = queryAll<HTMLTemplateElement>(`template[data-form="${form}"]`)[0]?.content.firstChild;
  if (markup && !dialogs.has(form)) dialogs.set(form, document.importNode(markup, true) as HTMLDialogElement);
  return dialogs.get(form);
}

function open(link: HTMLAnchorElement, dialog: HTMLDialogElement) {
  const [heading, text] = queryAll('h2, h2 + p', dialog);
  heading?.replaceChildren(link.dataset.title ?? link.text);
  text?.replaceChildren(link.dataset.text ?? '');
  dialog.dataset.source = link.search;
  // A delayed submission can fire after the dialog is detached, when the document's listener would miss it.
  dialog.onformdata = addSource;
  dialog.onclose = () => {
    if (dialog.open) return;
    dialog.remove();
    if (currentDialog?.open || goingBack || !history.state?.dialog) return;
    goingBack = true;
    history.back();
  };
  // The side sheet closes as the dialog opens. Focus its button first, so that closing the dialog returns focus there.
  queryAll(`[popovertarget="${link.closest('[popover]')?.id}"]`)[0]?.focus();
  document.body.append(dialog);
  showModal(dialog);
  currentDialog = dialog;
  if (!goingBack && !history.state?.dialog) pushDialogEntry();
  for (const island of queryAll('[data-island]', dialog))
    loadIsland(island).then(() => island.dispatchEvent(new Event('shown')));
}

export function startDialogs() {
  // A reload keeps the history state but closes the dialog, so clear the state.
  if (history.state?.dialog) history.replaceState(null, '');
  for (const link of queryAll(openerSelector)) link.ariaHasPopup = 'dialog';
  on('click', openerSelector, (link: HTMLAnchorElement, event) => {
    const dialog = isPlainClick(event) && dialogOf(link);
    if (!dialog) return;
    event.preventDefault();
    open(link, dialog);
  });
  addEventListener('popstate', () => {
    if (!goingBack) currentDialog?.close();
    else if (currentDialog?.open) pushDialogEntry();
    goingBack = false;
  });
}
