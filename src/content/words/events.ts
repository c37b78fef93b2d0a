import { group, line, paragraph } from '../fields';

// Each has a default, because words that an earlier release published lack them.

export const eventWords = group('Events', {
  over: line('In place of the form, once the event is over').default('This event is over.'),
  tooLate: line('After registering too late').default('This event is over, so registration has closed.'),
  offerRecording: line('Above the form, once there is a recording').default(
    'This event is over, but you can watch its recording.',
  ),
  getRecording: line('Button of that form').default('Get the recording'),
  hereIsRecording: line('After sending that form').default('This event is over. Here is its recording.'),
  watch: line('Link to the recording').default('Watch the recording'),
  reminderSubject: line('Subject of the reminder', { slots: ['event'] }).default('Reminder: {event}'),
  reminder: paragraph('Text of the reminder').default('The event that you registered for is coming up.'),
  reason: line('Why they get mail about an event', { slots: ['event'] }).default(
    'You are getting this because this address was registered for “{event}”. To get no more mail about it:',
  ),
  stopTitle: line('Heading of the page that stops such mail').default('Stop mail about this event'),
  stopText: line('Its text', { slots: ['event'] }).default(
    'You will stay registered for “{event}”, but will not hear from us if it changes.',
  ),
  stopButton: line('Its button').default('Stop this mail'),
  stoppedTitle: line('Its heading afterwards').default('The mail is stopped'),
  stoppedText: line('Its text afterwards', { slots: ['event'] }).default('We will send no more mail about “{event}”.'),
}).prefault({});
