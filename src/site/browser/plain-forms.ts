import { readDraft, writeDraft } from '../visit/storage';
import { on, queryAll } from './on';

// What a lead form does until React arrives, which on a failing network may be never.

const plainForm = '[data-island=form]:not([data-awake=react]) form';
/** Long enough for a resume on a slow connection. */
const timeoutMs = 120_000;

/** The server cannot render a button that waits for consent, because without JavaScript nothing would enable it. */
function updateSubmitButtons() {
  for (const form of queryAll(plainForm))
    for (const button of queryAll('[type=submit]', form))
      button.ariaDisabled = form.ariaBusy ?? (form.querySelector('[name=consent]:not(:checked)') && 'true');
}

/** Posts without leaving the page, since the browser's own error page would take the place of what was typed. */
async function send(form: HTMLFormElement, event: Event) {
  event.preventDefault();
  if (form.ariaBusy) return;
  const [alert] = queryAll('[role=alert]', form) as [HTMLElement];
  alert.innerHTML = '';
  form.ariaBusy = 'true';
  updateSubmitButtons();
  const request = { method: 'POST', body: new FormData(form), signal: AbortSignal.timeout(timeoutMs) };
  const reply = await fetch(form.action, request).catch(() => {});
  form.ariaBusy = null;
  updateSubmitButtons();
  if (reply?.redirected) {
    writeDraft(`${form.dataset.draft}`);
    location.href = reply.url;
  }
  // The server refused it, and its own page shows the form again with the reason.
  else if (reply && [413, 422, 429].includes(reply.status)) form.submit();
  else {
    alert.innerHTML = `${form.parentElement?.nextElementSibling?.innerHTML}`;
    alert.scrollIntoView({ block: 'nearest' });
  }
}

export function startPlainForms() {
  updateSubmitButtons();
  for (const type of ['focusin', 'input'] as const) on(type, plainForm, updateSubmitButtons);
  on('input', `${plainForm} .control:not([type=file])`, ({ form, name, value }: HTMLInputElement) => {
    const key = `${form?.dataset.draft}`;
    writeDraft(key, { ...readDraft(key), [name]: value });
  });
  on('submit', plainForm, send);
}
