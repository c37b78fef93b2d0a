import { showModal } from '../ui/show-modal';
import { wake } from './islands';
import { all, isPlainClick, on } from './on';
import { addSource } from './visit';

const opener = 'a[data-dialog]';
/** A closed dialog leaves the page but lives on, with what was typed and whatever it is sending. */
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
  // A closed dialog is outside the document, where the document's listener would miss a send that was waiting.
  dialog.onformdata = addSource;
  dialog.onclose = () => {
    if (dialog.open) return;
    dialog.remove();
    if (shown?.open || goingBack || !history.state?.dialog) return;
    goingBack = true;
    history.back();
  };
  // The side sheet closes as the dialog opens, so focus must come back to its button.
  all(`[popovertarget="${link.closest('[popover]')?.id}"]`)[0]?.focus();
  document.body.append(dialog);
  showModal(dialog);
  shown = dialog;
  if (!goingBack && !history.state?.dialog) markHistory();
  for (const island of all('[data-island]', dialog)) wake(island).then(() => island.dispatchEvent(new Event('shown')));
}

export function startDialogs() {
  // A reload keeps the mark, but not the dialog.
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
