/** The names that RFC 2606 reserves for examples, in a web or mail address. */
export const isExample = (address: string) => /(^|[@./])example\.(com|org|net)(?![\w-]|\.\w)/i.test(address);
