import type { Lead } from '../store/records';

type Sender = Pick<Lead, 'kind' | 'fields'>;

interface Phone {
  /** Digits, after a `+` if the country is known. */
  number: string;
  extension?: string;
}

/** Links that answer a lead in one tap. `call` and `whatsApp` are left out when the phone field does not allow them. */
export function contactLinks(lead: Sender, vendorName: string): { mail: string; call?: string; whatsApp?: string } {
  const to = encode(lead.fields.email ?? '').replace('%40', '@');
  const subject = encode(`Your ${lead.kind === 'application' ? 'application' : 'request'} to ${vendorName}`);
  const phones = phonesOf(lead);
  const [first] = phones;
  const mobile = phones.find(mayHaveWhatsApp);
  return {
    mail: `mailto:${to}?subject=${subject}`,
    // Phones wait at a comma, and then dial the rest.
    ...(first && { call: `tel:${first.number}${first.extension ? `,${first.extension}` : ''}` }),
    ...(mobile && { whatsApp: `https://wa.me/${mobile.number.slice(1)}` }),
  };
}

/** Half a surrogate pair, which an old lead may hold, makes `encodeURIComponent` throw. */
const encode = (text: string) => encodeURIComponent(text.replace(/\p{Cs}/gu, ''));

/** WhatsApp needs the country code. An Indian number that starts with 1 to 5 is a landline. */
const mayHaveWhatsApp = ({ number, extension }: Phone) => !extension && /^\+(?!91[0-5])/.test(number);

/** Digits with their usual punctuation, and then perhaps an extension. Anything else separates two numbers. */
const writtenNumber = /([(\s]*\+?[\d\s().\p{Pd}]*\d)(?:[\s,;()]*(?:ext(?:ension|n)?|x|#)[\s.:]*(\d{1,6}))?/giu;
/** Two ten-digit numbers with only a space between them. */
const gapBetweenTwo = /(?<=(?:\d\D?){9}\d)\s+(?=0?(?:\d\D?){9}\d\s*$)/;

function phonesOf(lead: Sender): Phone[] {
  const text = (lead.fields.phone ?? '').normalize('NFKC').replace(/\p{Cf}/gu, '');
  return [...text.replace(gapBetweenTwo, ',').matchAll(writtenNumber)].flatMap(([, written = '', extension]) => {
    const number = dialled(written.trim(), lead);
    return /^(\+[1-9]\d{7,14}|\d{7,13})$/.test(number) ? [{ number, extension }] : [];
  });
}

function dialled(written: string, lead: Sender): string {
  // In +44 (0)20…, the zero is only dialled from inside the country.
  const digits = written.replace(/(?<=\d.*)\(0\)/, '').replace(/\D/g, '');
  const [, indian] = digits.match(/^0{0,2}910?([1-9]\d{9})$/) ?? [];
  if (indian) return `+91${indian}`;
  // This comes before the plus is trusted, because some people write +98765 43210, which is not in Iran.
  if (/^0?[6-9]\d{9}$/.test(digits) && isInIndia(written, lead)) return `+91${digits.slice(-10)}`;
  if (!written.includes('+') && !digits.startsWith('00')) return digits;
  // An Indian number that gets here has too few digits or too many.
  return /^(00)?91/.test(digits) ? digits : `+${digits.replace(/^00/, '').replace(/^440/, '44')}`;
}

/**
 * Ten digits alone could be an American or a British number, and with +91 would reach a stranger. So something else
 * must point to India: the country field, an address under .in, or the Indian way of writing two groups of five.
 */
function isInIndia(written: string, { fields: { country, email = '' } }: Sender): boolean {
  if (country && !/^(india|in|ind|bharat|भारत)$/i.test(country.trim())) return false;
  if (/^\+?(0\D?)?\d{5}\D+\d{5}$/.test(written)) return true;
  return !written.includes('+') && (Boolean(country) || /\.in$/i.test(email));
}
