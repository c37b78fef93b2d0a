import type { z } from 'zod';
import { group, line, list } from '../fields';
import { signal } from '../parts';
import { counted } from './counted';

const mode = (title: string) => group(title, { name: line('Name', { max: 40 }), summary: line('Summary') });
const policy = (title: string) => group(title, { allowed: line('When it is allowed'), held: line('When it is held') });
const chip = (title: string) => group(title, { label: line('Status text'), signal });
const ending = (title: string) => group(title, { label: line('Status text'), signal, title: line('Heading') });

export const tourWords = group('The tour', {
  modes: group('Modes', { autonomous: mode('Autonomous'), supervised: mode('Supervised'), hybrid: mode('Hybrid') }),
  policies: group('The rule cited for each impact', {
    routine: policy('Narrow, and can be undone'),
    disruptive: policy('Interrupts work'),
    protected: group('Stops production or destroys data', { held: line('When it is held') }),
  }),
  endings: group('Endings', {
    contained: ending('The attacker holds nothing'),
    costly: ending('The attacker holds nothing, but a stake is lost'),
    waiting: ending('A decision could still stop the attack'),
    breached: ending('The attacker keeps something'),
  }),
  states: group('What became of an action', {
    allowed: chip('Allowed'),
    held: chip('Held'),
    approved: chip('Approved'),
    rejected: chip('Rejected'),
  }),
  fates: group('What became of a hold or a stake', {
    stopped: chip('A hold is taken away'),
    open: chip('A hold waits for a decision'),
    kept: chip('The attacker keeps a hold'),
    safe: chip('A stake is safe'),
    lost: chip('A stake is lost'),
  }),
  attack: line('Above the attacks'),
  mode: line('Above the modes'),
  stages: list('The four stages', line('Stage'), { min: 4, max: 4 }),
  next: list('The button that leads to each stage', line('Button text'), { min: 4, max: 4 }),
  step: line('Progress', { slots: ['step', 'steps'] }),
  back: line('Back button'),
  again: line('Restart button'),
  caption: line('Caption'),
  alone: line('Above why a signal passes'),
  techniques: line('Name of the list of techniques'),
  response: line('Heading of the response'),
  approve: line('Approve button'),
  reject: line('Reject button'),
  covered: line('On an action that another has made needless', { slots: ['action'] }),
  undecided: line('On an action with no answer', { slots: ['action'] }),
  containedAfter: counted('Time to stop the attack'),
  perDecision: counted('Time for a decision'),
  audit: line('Heading of the audit trail'),
  actors: group('Who acts in the audit trail', {
    detector: line('Opens the incident'),
    agent: line('Proposes'),
    governor: line('Checks'),
    you: line('The visitor'),
  }),
  opened: line('First audit entry', { slots: ['incident'] }),
  proposed: counted('Second audit entry'),
  topic: line('Topic that the lead records', { max: 80, slots: ['attack', 'mode'] }),
  attached: line('In the dialog', { slots: ['topic'] }),
});

export type TourWords = z.output<typeof tourWords>;
