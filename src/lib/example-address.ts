/** Whether a web or email address is at a domain that RFC 2606 reserves for examples. */
export const isExample = (address: string) => /(^|[@./])example\.(com|org|net)(?![\w-]|\.\w)/i.test(address);
