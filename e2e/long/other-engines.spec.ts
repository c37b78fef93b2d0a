import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { shippedWords } from '../../test/support/shipped-content';
import { expect, test } from '../support/fixtures';
import { samplePdf, uniqueEmail } from '../support/forms';
import { startFirefox, startWebKit } from '../support/other-engines';

const engines = [
  { name: 'Firefox', program: '/usr/bin/firefox-esr', start: startFirefox },
  { name: 'WebKit', program: '/usr/bin/WebKitWebDriver', start: startWebKit },
];

for (const { name, program, start } of engines)
  test(`${name} opens the menus, sends a dialog form and a resume, searches and plays the tour`, async ({ site }) => {
    test.skip(!existsSync(program), `${program} is not installed; .ci/run installs it`);
    const browser = await start();
    const all = (selector) => `[...document.querySelectorAll(${JSON.stringify(selector)})]`;
    const shown = (selector) => `${all(selector)}.filter((found) => found.getClientRects().length)`;
    const until = (expression) => expect.poll(() => browser.run(expression), { message: expression });
    const expectText = (selector, text) =>
      until(`${shown(selector)}.map((found) => found.innerText).join()`).toContain(text);
    const look = (step) => browser.screenshot(test.info().outputPath(`${step}.png`));

    async function open(path) {
      await browser.open(site.url + path);
      await until(`${all('header a[aria-haspopup]')}.length`).toBeGreaterThan(0);
    }
    /** The drivers find by selector alone, and would click under the sticky navigation. */
    async function press(selector, text = '') {
      await expectText(selector, text);
      await browser.run(`(() => {
        document.querySelector('[data-next]')?.removeAttribute('data-next');
        const found = ${shown(selector)}.find((one) => one.innerText.includes(${JSON.stringify(text)}));
        found.setAttribute('data-next', '');
        found.scrollIntoView({ block: 'center' });
      })()`);
      await browser.click('[data-next]');
    }
    async function send(form, typed) {
      const email = uniqueEmail();
      for (const [field, text] of Object.entries({ ...typed, email })) {
        await press(`${form} [name=${field}]`);
        await browser.type(`${form} [name=${field}]`, text);
      }
      await until(`${all(`[data-awake=react] ${form}`)}.length`).toBe(1);
      if (await browser.run(`${all(`${form} [name=consent]`)}.length`)) await press(`${form} [name=consent]`);
      await press(`${form} [type=submit]`);
      await expect.poll(() => site.leadsFrom(email)).toMatchObject([{ fields: typed }]);
      await browser.run('sessionStorage.clear() || localStorage.clear()');
      return (await site.leadsFrom(email))[0];
    }

    try {
      await browser.resize(1440, 900);
      await open('/');
      await press('header [popovertarget^=menu]');
      await until(`${shown('.menu-panel a')}.length`).toBeGreaterThan(0);
      await look('menu');

      await browser.resize(500, 900);
      await open('/');
      await look('phone');
      await press('header [popovertarget=side-sheet]');
      await until(`${shown('#side-sheet a')}.length`).toBeGreaterThan(0);
      await look('side-sheet');

      await open('/fixture/forms?utm_source=engines');
      await press('main a[data-dialog=fixture-demo]');
      const person = { firstName: 'Anil', lastName: "D'Souza", company: 'Rao & Sons' };
      expect((await send('form:has([value=fixture-demo])', person)).source.utm_source).toBe('engines');
      await expectText('dialog [role=status]', 'It arrived.');
      await look('dialog');

      await open('/fixture/forms');
      const [career, resume] = ['form:has([value=career])', test.info().outputPath('cv.pdf')];
      await writeFile(resume, samplePdf.buffer);
      await browser.attach(`${career} [name=resume]`, resume);
      await browser.run(`${all(`${career} [name=position]`)}[0].selectedIndex = 1`);
      const application = await send(career, { name: 'Anil Rao', phone: '5550100123' });
      expect(application.resume).toEqual({ name: 'cv.pdf', bytes: samplePdf.buffer.length });
      await expectText('main', shippedWords.forms.thanks);

      await open('/fixture/blog');
      await press('[type=search]');
      await browser.type('[type=search]', 'quokkaroasting');
      await expectText('mark', 'quokkaroasting');
      await look('search');

      const { next, reject, approve, endings } = shippedWords.tour;
      await open('/fixture/tour');
      await until(`${all('[data-island=tour][data-awake=react]')}.length`).toBe(1);
      for (const label of ['Theft', next[0], next[1], next[2], reject]) await press('main button', label);
      await press('main button[aria-label$=Wipe]', approve);
      await press('main button', next[3]);
      await expectText('figure h2', endings.costly.title);
      await look('tour');
    } finally {
      await browser.stop();
    }
  });
