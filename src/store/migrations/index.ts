import type { Engine } from '../store';
import { leads } from './001-leads';
import { mail } from './002-mail';
import { desk } from './003-desk';
import { delivery } from './004-delivery';
import { erasures } from './005-erasures';
import { corrections } from './006-corrections';
import { team } from './007-team';
import { reports } from './008-reports';
import { mailings } from './009-mailings';
import { formRevisions } from './010-form-revisions';
import { workAndResends } from './011-work-and-resends';
import { repeats } from './012-repeats';
import { followUp } from './013-follow-up';
import { funnel } from './014-funnel';
import { crmRecords } from './015-crm-records';
import { wholeArticles } from './016-whole-articles';
import { events } from './017-events';
import { redirects } from './018-redirects';
import { imports } from './019-imports';
import { connections } from './020-connections';
import { backups } from './021-backups';

/** Name to SQL statements, in the order they run. A released migration never changes; add another. */
export const migrations: Record<string, (engine: Engine) => string[]> = {
  '001-leads': leads,
  '002-mail': mail,
  '003-desk': desk,
  '004-delivery': delivery,
  '005-erasures': erasures,
  '006-corrections': corrections,
  '007-team': team,
  '008-reports': reports,
  '009-mailings': mailings,
  '010-form-revisions': formRevisions,
  '011-work-and-resends': workAndResends,
  '012-repeats': repeats,
  '013-follow-up': followUp,
  '014-funnel': funnel,
  '015-crm-records': crmRecords,
  '016-whole-articles': wholeArticles,
  '017-events': events,
  '018-redirects': redirects,
  '019-imports': imports,
  '020-connections': connections,
  '021-backups': backups,
};
