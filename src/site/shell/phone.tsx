import { phoneLink } from '../../content/phone';
import { useSite } from '../context';

/** The company's number as it was typed, if it has one. */
export function PhoneLink({ className }: { className: string }) {
  const { phone } = useSite().vendor;
  if (!phone) return null;
  return (
    <a href={phoneLink(phone)} className={className}>
      {phone}
    </a>
  );
}
