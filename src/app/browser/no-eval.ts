// Unless told before it loads, zod tries `new Function`, which the desk's content policy refuses and reports.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
