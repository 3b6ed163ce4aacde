export const BOOTSTRAP_TOKEN = "<<BOOTSTRAP_TOKEN>>";
export const MACHINE_NAME = "<<MACHINE_NAME>>";

type Placeholder = typeof BOOTSTRAP_TOKEN | typeof MACHINE_NAME;

/** Ignition files hold their content as a URL, so MCM also looks for that spelling, if the plain one is absent. */
function spellingIn(userData: Buffer, placeholder: Placeholder): string | undefined {
  return [placeholder, encodeURIComponent(placeholder)].find((spelling) => userData.includes(spelling));
}

export function hasPlaceholder(userData: Buffer, placeholder: Placeholder): boolean {
  return spellingIn(userData, placeholder) !== undefined;
}

/** `value` is a name or a token, which needs no URL encoding. Other bytes stay as they are: user data may be gzip. */
export function fillPlaceholder(userData: Buffer, placeholder: Placeholder, value: string): Buffer {
  const spelling = spellingIn(userData, placeholder);
  if (spelling === undefined) return userData;
  return Buffer.from(userData.toString("latin1").split(spelling).join(value), "latin1");
}
