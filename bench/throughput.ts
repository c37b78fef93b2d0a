import { execFileSync } from 'node:child_process';
import { type Figure, median } from './figure';
import { deskToken, type Launched, launch } from './launch';
import { leadsPerSecond } from './lead-load';
import { pagesPerSecond } from './page-load';

const rounds = 5;
const loadOptions = { duration: 2, connections: 32 };

const loads = [
  { name: 'Pages a second, over bare node:http', atLeast: 0.7, bare: 'bare-page-server.js', rate: pagesPerSecond },
  {
    name: 'Stored leads a second, over a bare server',
    atLeast: 0.5,
    bare: 'bare-lead-server.js',
    rate: leadsPerSecond,
  },
  {
    name: 'The same, while each lead is given an owner',
    atLeast: 0.5,
    bare: 'bare-lead-server.js',
    rate: leadsPerSecond,
    prepare: addSalesTeam,
  },
];

async function addSalesTeam({ deskUrl }: Launched): Promise<void> {
  for (const name of ['one', 'two', 'three']) {
    const reply = await fetch(new URL('/api/people', deskUrl), {
      method: 'POST',
      headers: { authorization: `Bearer ${deskToken}`, 'content-type': 'application/json' },
      body: JSON.stringify({ email: `${name}@team.example.com`, roles: ['sales'] }),
    });
    if (!reply.ok) throw new Error(`The desk answered ${reply.status} to a new person.`);
  }
}

/** The site and a bare server take turns under each load, and the median ratio is reported. */
export async function measureThroughput(site: Launched): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const load of loads) {
    await load.prepare?.(site);
    const bare = await launch(load.bare, site.url);
    const rates = [];
    try {
      for (let round = 0; round <= rounds; round++)
        rates.push({ bare: await load.rate(bare.url, loadOptions), site: await load.rate(site.url, loadOptions) });
    } finally {
      await bare.stop();
    }
    // The first round only warms up.
    const counted = rates.slice(1);
    const detail = `${median(counted.map((rate) => rate.site))} / ${median(counted.map((rate) => rate.bare))}`;
    figures.push({
      name: load.name,
      value: median(counted.map((rate) => rate.site / rate.bare)),
      atLeast: load.atLeast,
      detail,
    });
  }
  const residentKb = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(site.pid)]));
  return [
    ...figures,
    { name: 'Server memory after that load, MB', value: Math.round(residentKb * 0.001024), atMost: 250 },
  ];
}
