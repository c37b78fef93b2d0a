import { cpus } from 'node:os';
import { measureDesk } from './desk';
import { describe, type Figure, meetsTarget } from './figure';
import { measureImports } from './imports';
import { measureInputs } from './inputs';
import { type Launched, launch } from './launch';
import { measureLighthouse } from './lighthouse';
import { measureMailing } from './mailing';
import { measurePaint } from './paint';
import { measurePictures } from './pictures';
import { measurePublish } from './publish';
import { measureSearch } from './search';
import { measureThroughput } from './throughput';
import { measureUpkeep } from './upkeep';
import { measureWeight } from './weight';

const parts: Record<string, (site: Launched) => Promise<Figure[]>> = {
  paint: ({ url }) => measurePaint(url),
  lighthouse: ({ url }) => measureLighthouse(url),
  weight: ({ url }) => measureWeight(url),
  throughput: measureThroughput,
  publish: measurePublish,
  search: measureSearch,
  pictures: measurePictures,
  desk: measureDesk,
  inputs: measureInputs,
  upkeep: measureUpkeep,
  mailing: measureMailing,
  imports: measureImports,
};

const named = process.argv.slice(2);
if (named.some((name) => !Object.hasOwn(parts, name))) {
  console.error(`Name any of ${Object.keys(parts).join(', ')}, or none to run them all.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
const site = await launch('../bin/xdr-site.js', 'serve');
try {
  for (const [name, measure] of Object.entries(parts)) {
    if (named.length && !named.includes(name)) continue;
    console.log(`\n${name}`);
    const figures = await measure(site);
    console.log(figures.map(describe).join('\n'));
    if (!figures.every(meetsTarget)) process.exitCode = 1;
  }
} finally {
  await site.stop();
}
