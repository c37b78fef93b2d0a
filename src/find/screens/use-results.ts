import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { screens } from '../../desk/screens';
import { api, queryString } from '../../desk/ui/api';
import { useNamedScreens } from '../../desk/ui/named-screens';
import { useSession } from '../../desk/ui/session';
import { useMentions } from '../../documents/screens/replace/mentions';
import { editPath } from '../../documents/screens/site';
import { nameOf } from '../../leads/screens/format';
import { requestOf } from '../../leads/wording';
import { bestOf, type Result, scoreOf } from './match';

const perGroup = 5;
/** A search for a person can read every lead, so it waits for a pause in the typing. */
const debounceMs = 200;
/** Nothing is kept or refetched, so an erased person never shows and a list never changes under the highlight. */
const once = { gcTime: 0, refetchOnWindowFocus: false, refetchOnReconnect: false };

function usePausedTyping(text: string) {
  const [pausedAt, setPausedAt] = useState('');
  useEffect(() => {
    const timer = setTimeout(setPausedAt, debounceMs, text);
    return () => clearTimeout(timer);
  }, [text]);
  return text !== '' && pausedAt === text;
}

const group = (name: string, results: Result[] = []) => ({ name, results: results.slice(0, perGroup) });
const searchAt = (path: string, q: string) => `${path}?${queryString({ q })}`;

/**
 * What matches this very text. Results are only ever added at the end, so the first one is the same whether Enter is
 * pressed at once or after a look.
 */
export function useResults(text: string) {
  const { may, labels } = useSession();
  const paused = usePausedTyping(text);
  const [mayEdit, mayManage] = [may(screens.edit.needs), may(screens.people.needs)];
  const [mayRead, mayMail] = [may(screens.search.needs), may(screens.subscribers.needs)];
  const places = useQuery(api.find.places.queryOptions({ ...once, enabled: mayEdit }));
  const team = useQuery(api.team.people.queryOptions({ ...once, enabled: mayManage }));
  const leads = useQuery(
    api.inbox.list.queryOptions({ ...once, input: { view: 'search', text }, enabled: mayRead && paused }),
  );
  const subscribers = useQuery(
    api.subscribers.list.queryOptions({ ...once, input: { text }, enabled: mayMail && paused }),
  );
  const mentions = useMentions(text, paused);

  const named: Result[] = useNamedScreens().map(({ label, entry, path, keywords }) => ({
    title: label,
    detail: entry === label ? undefined : entry,
    keywords,
    to: path,
  }));
  if (!text) return { groups: [{ name: 'Screens', results: named }], searching: false };

  const documents = (settings: boolean) =>
    (places.data ?? [])
      .filter(({ isSetting }) => isSetting === settings)
      .map(({ file, field, ...shown }) => ({
        ...shown,
        to: editPath(file),
        state: field && { goTo: { file, field } },
      }));
  const colleagues = (team.data ?? []).map(({ name, email }) => ({
    title: name,
    detail: email,
    to: searchAt(screens.people.path, email),
  }));
  const best = ({ results: [first] }: { results: Result[] }) => (first ? scoreOf(first, text) : 0);

  const steps = [
    {
      waiting: (mayEdit && places.isPending) || (mayManage && team.isPending),
      groups: [
        group('Screens', bestOf(named, text)),
        group('Settings', bestOf(documents(true), text)),
        group('Pages and articles', bestOf(documents(false), text)),
        group('Colleagues', bestOf(colleagues, text)),
      ].sort((a, b) => best(b) - best(a)),
    },
    {
      waiting: (mayRead && leads.isPending) || (mayMail && subscribers.isPending),
      groups: [
        group(
          'Inbox',
          leads.data?.rows.map((lead) => ({
            title: nameOf(lead),
            detail: [lead.fields.company, requestOf(lead), lead.held && 'Spam'].filter(Boolean).join(' · '),
            to: screens.lead.path.replace(':id', lead.id),
          })),
        ),
        group(
          'Subscribers',
          subscribers.data?.rows.map(({ email, list }) => ({
            title: email,
            detail: labels.lists[list],
            to: searchAt(screens.subscribers.path, email),
          })),
        ),
        group(
          'More',
          (leads.data?.rows.length ?? 0) > 1
            ? [{ title: 'Show every match in the inbox', to: searchAt(screens.search.path, text) }]
            : [],
        ),
      ],
    },
    {
      waiting: mentions.isPending,
      groups: [group('In the site’s text', mentions.found ? [{ title: `“${text}”`, ...mentions.found }] : [])],
    },
  ];
  const firstWaiting = steps.findIndex(({ waiting }) => waiting);
  const ready = firstWaiting < 0 ? steps : steps.slice(0, firstWaiting);
  return {
    groups: ready.flatMap(({ groups }) => groups).filter(({ results }) => results.length > 0),
    searching: firstWaiting >= 0,
    error: [places, team, leads, subscribers].find(({ error }) => error)?.error?.message,
  };
}
