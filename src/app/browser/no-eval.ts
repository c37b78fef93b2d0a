// This must run before zod loads. Otherwise zod tries `new Function`, which violates the desk's Content Security
// Policy.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
