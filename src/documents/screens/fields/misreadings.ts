import type { FieldPath } from '../../../content/fault';
import { type Placeholders, placeholdersIn } from '../../../lib/placeholders';

// What to say under a text that is valid, but may not mean what its writer thinks.

/** The fields whose words are said to one visitor, who has just given their own name. */
const toOneVisitor = ['acknowledgement', 'success', 'nextStep', 'bookingInMail', 'mail', 'subscriptions'];
const greeting = /\b(dear|hi|hello|hey|namaste|welcome|thanks|thank you),? \{name\}/i;

export function whoseName(text: string, [field]: FieldPath, placeholders: Placeholders): string | undefined {
  if (!toOneVisitor.includes(`${field}`) && !greeting.test(text)) return;
  const key = ['name', 'phone'].find((key) => placeholders[key] && placeholdersIn(text).includes(key));
  return key && `{${key}} becomes “${placeholders[key]}”: the company’s ${key}, not the visitor’s.`;
}

/** For a time with no am or pm, alone or after a date. 09:00 is plainly on the 24-hour clock, and 03:30 may not be. */
export function whichHalfOfDay(text: string): string | undefined {
  const [, hour, minute] = /(?:^|[ T])(0[1-7]|[1-9])[:.](\d\d)(?::00)?(?: *IST)?$/i.exec(text.trim()) ?? [];
  if (hour) return `This is ${+hour}:${minute} in the morning. For ${+hour}:${minute} pm, use ${+hour + 12}:${minute}.`;
}
