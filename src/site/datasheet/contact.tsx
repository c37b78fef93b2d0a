import { PhoneLink } from '../shell/phone';
import { Anchor } from '../ui/actions';
import type { Datasheet } from './schema';

export function Contact({ title, action, addresses, offices }: Datasheet['contact']) {
  return (
    <section className="tone-brand flex flex-wrap items-center justify-between gap-6 rounded-card p-5 sm:p-8">
      <div>
        <h2 className="text-h3">{title}</h2>
        <p className="mt-2 flex flex-wrap gap-x-6 gap-y-1 text-base">
          {addresses.map((address) => (
            <Anchor key={address.href} {...address} className="link" />
          ))}
          <PhoneLink className="link" />
          {offices}
        </p>
      </div>
      <Anchor {...action} className="button max-sm:grow print:hidden" />
    </section>
  );
}
