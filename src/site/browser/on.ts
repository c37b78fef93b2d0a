/** Delegates an event from the document, so that it also covers elements that are added later. */
export function on<Type extends keyof HTMLElementEventMap, Target extends HTMLElement = HTMLElement>(
  type: Type,
  selector: string,
  handle: (element: Target, event: HTMLElementEventMap[Type]) => void,
) {
  document.addEventListener(type, (event) => {
    const element = (event.target as Element).closest?.<Target>(selector);
    if (element) handle(element, event as HTMLElementEventMap[Type]);
  });
}

export const queryAll = <Target extends HTMLElement>(selector: string, within: ParentNode = document) => [
  ...within.querySelectorAll<Target>(selector),
];

export const isPlainClick = (event: MouseEvent) =>
  !(event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
