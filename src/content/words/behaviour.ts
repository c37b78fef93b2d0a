import { group, line } from '../fields';

export const typingWords = group('Typed phrases', {
  pause: line('Button that pauses them'),
  resume: line('Button that resumes them'),
});

export const trackingWords = group('The analytics question', {
  name: line('Its name, read out'),
  question: line('Question', { slots: ['trackers'] }),
  trackers: group('Who is asked about', { crm: line('The CRM'), ga4: line('Google'), linkedIn: line('LinkedIn') }),
  allow: line('Button that agrees'),
  decline: line('Button that declines'),
  change: line('Button that asks again'),
});
