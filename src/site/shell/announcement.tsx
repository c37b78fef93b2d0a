import { seededFraction } from '../art/kolam-path';
import { useSite } from '../context';
import { Icon } from '../ui/icon';

/**
 * It stands before the bar's text, so a dismissed bar is hidden before it can be painted, which the main script comes
 * too late for. `pageshow` covers a page that Back restores. Storage throws where the visitor has blocked it. It is
 * written tightly, because it counts towards the page's 5 KB of script.
 */
const script = `{
const bar=document.currentScript.parentNode,key='dismissed-announcement',id=bar.dataset.id;
(onpageshow=()=>{try{bar.hidden||=localStorage[key]==id}catch{}})();
bar.dataset.live='';
bar.onclick=e=>{if(e.target.closest('button')){
bar.hidden=true;
document.querySelector('header a').focus({preventScroll:true});
try{localStorage[key]=id}catch{}}}
}`.replaceAll('\n', '');

/** The bar above every page. Its button shows only once the script has run, but its room is always kept. */
export function AnnouncementBar({ scriptless }: { scriptless?: boolean }) {
  const { announcement, words } = useSite();
  const { text, href, original = '' } = announcement;
  if (!text) return null;
  return (
    <aside
      aria-label={words.shell.announcement}
      data-id={seededFraction(original).toString(36).slice(2)}
      className="announcement tone-brand text-sm font-medium print:hidden"
    >
      {!scriptless && <script>{script}</script>}
      <div className="page-width flex items-start gap-2">
        <p className="min-w-0 grow py-2.5 md:pl-10 md:text-center">
          {href ? (
            <a href={href} className="link">
              {text}
            </a>
          ) : (
            text
          )}
        </p>
        <button type="button" aria-label={words.shell.dismiss} className="-mr-2.5 p-3 -outline-offset-2">
          <Icon name="cross" className="size-4.5" />
        </button>
      </div>
    </aside>
  );
}
