const presses = ['pointerdown', 'mousedown', 'mouseup', 'click', 'auxclick'];

function keepFromTags(event: Event) {
  if (event.target instanceof Element && event.target.closest('[data-private]')) event.stopImmediatePropagation();
}

/** Analytics tags report the address of a link that is pressed. These hold a token, a way into a meeting or a name. */
export function hidePrivateLinks() {
  for (const type of presses) addEventListener(type, keepFromTags, true);
}
