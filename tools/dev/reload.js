// Added to every page by `npm run dev`. It reloads the page after a change, and lists the faults in the documents.
let shown;
setInterval(async () => {
  const state = await fetch('/dev-state.json').then(
    (reply) => reply.json(),
    () => undefined,
  );
  if (!state || shown === state.version) return;
  if (shown) return location.reload();
  shown = state.version;
  if (state.faults.length === 0) return;
  const list = Object.assign(document.createElement('pre'), { role: 'alert', textContent: state.faults.join('\n') });
  list.style =
    'position:fixed;inset:auto 0 0;z-index:99;max-height:40vh;overflow:auto;padding:1rem;white-space:pre-wrap;font-size:14px;background:#b42318;color:#fff';
  document.body.append(list);
}, 500);
