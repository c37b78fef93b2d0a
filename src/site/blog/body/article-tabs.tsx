import { Tabs } from '../../ui/tabs';
import type { Parts } from './figure';

export function ArticleTabs({ label, parts }: { label: string; parts: Parts<{ title: string }> }) {
  const tabs = parts.map(({ title, children }) => ({ title, content: <div className="prose">{children}</div> }));
  return (
    <div className="card my-8 px-4 pt-2 pb-7 sm:px-8">
      <Tabs label={label} tabs={tabs} />
    </div>
  );
}
