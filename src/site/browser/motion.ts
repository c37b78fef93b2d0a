import { prefersReducedMotion } from '../ui/reduced-motion';
import { queryAll } from './on';

const keystrokeMs = 100;
const pauseMs = 2000;
const parallaxFactor = 0.5;

function typePhrases(line: HTMLElement) {
  const phrases: string[] = JSON.parse(line.dataset.typed ?? '');
  const text = line.lastChild as HTMLElement;
  const button = line.nextSibling as HTMLButtonElement;
  let index = 0;
  let timer = 0;

  function show(length: number, step: number) {
    const phrase = phrases[index % phrases.length] ?? '';
    const isComplete = length >= phrase.length;
    text.textContent = phrase.slice(0, length);
    if (!length) index++;
    const next = isComplete ? -1 : length ? step : 1;
    timer = window.setTimeout(show, isComplete ? pauseMs : keystrokeMs, Math.min(length, phrase.length) + next, next);
  }

  function toggle() {
    clearTimeout(timer);
    const moving = line.toggleAttribute('data-moving');
    show(Infinity, -1);
    if (!moving) clearTimeout(timer);
  }
  button.hidden = false;
  button.onclick = toggle;
  toggle();
}

export function startMotion() {
  if (!prefersReducedMotion()) queryAll('[data-typed]').forEach(typePhrases);
  for (const layer of queryAll('[data-parallax]'))
    addEventListener('scroll', () => {
      layer.style.transform = prefersReducedMotion() ? '' : `translateY(${scrollY * parallaxFactor}px)`;
    });
}
