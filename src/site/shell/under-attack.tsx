import { phoneLink } from '../../content/phone';
import { useSite } from '../context';
import { Icon } from '../ui/icon';

const handset = 'M3 3h4l1.5 4-2 1.5a10 10 0 0 0 5 5l1.5-2 4 1.5v4A14 14 0 0 1 3 3';

/** A number is written out, because at a desk it is read and not pressed. */
export function UnderAttackLink({ className = '' }: { className?: string }) {
  const { vendor, words } = useSite();
  if (!vendor.underAttack) return null;
  const { phone, href } = vendor.underAttack;
  return (
    <a
      href={phone ? phoneLink(phone) : href}
      className={`flex w-fit flex-wrap items-center gap-x-2 py-1.5 text-threat hover:underline ${className}`}
    >
      {phone && <Icon path={handset} className="size-4" />}
      <b>{words.shell.underAttack}</b> {phone ?? <Icon name="arrow" className="size-4" />}
    </a>
  );
}

/** A strip of its own above the header, so that it shows at every width and takes no room from the menu. */
export function UnderAttackStrip() {
  const { vendor, words } = useSite();
  if (!vendor.underAttack) return null;
  return (
    <aside aria-label={words.shell.underAttack} className="tone-night border-b border-line/60 text-sm print:hidden">
      <div className="page-width">
        <UnderAttackLink className="-outline-offset-2 md:ml-auto" />
      </div>
    </aside>
  );
}
