import { expect, test } from 'vitest';
import { fixturePage } from '../../../test/support/documents';
import { editorFor, startEditor } from '../../../test/support/editor';
import { onEachDatabase } from '../../../test/support/stores';
import { timestamp } from '../../store/schema';

const file = 'pages/offer.yaml';

async function twoPeople(engine) {
  const { server, asha } = await startEditor(engine);
  const ravi = await editorFor(server, 'ravi');
  await asha.create(file, fixturePage('/offer'));
  const { id, data, version } = await asha.open(file);
  return {
    asha,
    ravi,
    id,
    version,
    save: (who, title, more = {}) => who.api('save', { id, data: { ...data, title }, version, tab: who.tab, ...more }),
    title: async () => (await asha.open(file)).data.title,
    setAside: async () => {
      const entries = await asha.list(`history?file=${file}`);
      return Promise.all(
        entries.map(async (entry) => (await asha.api(`version?file=${file}&id=${entry.id}`)).data.title),
      );
    },
    age: (column, seconds) =>
      server.store.content
        .updateTable('edit_locks')
        .set({ [column]: timestamp(-seconds * 1000) })
        .execute(),
  };
}

onEachDatabase((engine) => {
  test('of two who open a document at once, one edits, and the other watches and cannot overwrite or discard', async () => {
    const { asha, ravi, save, title, setAside } = await twoPeople(engine);
    const opened = await Promise.all([asha.watch(file, 'open'), ravi.watch(file, 'open')]);
    expect(opened.filter(({ isHolder }) => isHolder)).toHaveLength(1);
    const [first, second] = opened[0].isHolder ? [asha, ravi] : [ravi, asha];

    const { version } = await save(first, 'One');
    expect(await second.watch(file, 'watch')).toMatchObject({ holder: { name: first.name }, data: { title: 'One' } });
    expect((await second.watch(file, 'watch', { version })).data).toBeUndefined();
    expect((await save(second, 'Intruding', { version })).version).toBeUndefined();
    expect((await second.api('discard', { file, version })).error).toContain('Take over');
    // The first save's reply was lost, so this one names the version before it.
    await save(first, 'Two');
    expect([await title(), await setAside()]).toEqual(['Two', ['Intruding']]);
  });

  test('taking over waits for the last keystroke', async () => {
    const { asha, ravi, save } = await twoPeople(engine);
    await asha.watch(file, 'open');
    expect(await ravi.watch(file, 'take')).toMatchObject({ isHolder: false, isNext: true });
    expect(await asha.watch(file)).toMatchObject({ isHolder: true, askedBy: { name: ravi.name } });
    await save(asha, 'Last words');
    expect(await asha.watch(file, 'watch')).toMatchObject({ isHolder: false, holder: { name: ravi.name } });
    expect(await ravi.watch(file, 'take')).toMatchObject({ isHolder: true, data: { title: 'Last words' } });
  });

  test.for([
    ['a closed laptop frees the document', 'open', 'seen_at', 46],
    ['a silent tab is not waited for', 'take', 'seen_at', 7],
    ['a tab that will not hand over is not waited for long', 'take', 'asked_at', 31],
  ])('%s, and what it had not sent goes to History', async ([, wish, column, seconds]) => {
    const { asha, ravi, id, save, title, setAside, age } = await twoPeople(engine);
    await asha.watch(file, 'open');
    expect((await ravi.watch(file, wish)).isHolder).toBe(false);
    await age(column, seconds);
    expect((await ravi.watch(file, wish)).isHolder).toBe(true);
    await save(ravi, 'By Ravi');
    await ravi.api('leave', { id, tab: ravi.tab });

    expect((await asha.watch(file)).isHolder).toBe(true);
    expect((await save(asha, 'On the train')).version).toBeUndefined();
    expect([await title(), await setAside()]).toEqual(['By Ravi', ['On the train']]);
  });

  test('a second tab of one’s own takes over by itself, and carries on from what the first could not send', async () => {
    const { asha, id, save, title } = await twoPeople(engine);
    await asha.watch(file, 'open');
    await save(asha, 'Sent');
    expect(await asha.watch(file, 'open', { tab: 'second' })).toMatchObject({ isNext: true, holder: { isYou: true } });
    await asha.api('leave', { id, tab: asha.tab });
    await save(asha, 'Sent, and more', { tab: 'second', typedIn: asha.tab });
    expect(await title()).toBe('Sent, and more');
  });
});
