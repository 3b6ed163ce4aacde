import { createPrivateKey, generateKeyPairSync, X509Certificate } from "node:crypto";
import { describe, expect, test } from "vitest";
import { readAuthority } from "../../src/runtime/credentials/authority.js";
import { issueCertificate } from "../../src/runtime/credentials/certificate.js";
import { decideCredentials } from "../../src/runtime/credentials/decide.js";
import { writeKubeconfig } from "../../src/runtime/credentials/kubeconfig.js";
import { CA_KINDS, caSecret, DAY, makeCa } from "../support/authority.js";
import { poolsmith } from "../support/cli.js";

const [ca, other] = [await makeCa(), await makeCa()];
const now = Date.now();
const [server, user] = ["https://api.example.com", "system:machine-controller-manager"];
const authorityOf = (pem) => readAuthority("machines/ca", caSecret(pem), now);

const secretOf = (kubeconfig: string, annotations: object = { "poolsmith.dev/worker": "prod" }): any => ({
  metadata: { name: "issued", annotations },
  data: { kubeconfig },
});

async function issued(pem = ca, { at = now, to = user, key = "" } = {}) {
  const authority = authorityOf(pem);
  const client = await issueCertificate(authority, to, at);
  return writeKubeconfig(server, authority.bundle, { ...client, key: key || client.key });
}

const decide = (secret, { pem = ca, days = 0, ...edit }: any = {}) =>
  decideCredentials(secret, { server, user, authority: authorityOf(pem), ...edit }, now + days * DAY);

describe("the CA", () => {
  test.each(Object.keys(CA_KINDS))("may have a key of the kind %s", async (kind) => {
    const pem = await makeCa({ kind });
    const certificate = new X509Certificate((await issueCertificate(authorityOf(pem), user, now)).certificate);
    expect(certificate.verify(new X509Certificate(pem.cert).publicKey)).toBe(true);
    expect([certificate.subject, certificate.ca, certificate.keyUsage]).toEqual([
      `CN=${user}`,
      false,
      ["1.3.6.1.5.5.7.3.2"],
    ]);
  });

  test("is the one of a bundle that has the key, and only certificates are passed on", () => {
    const { certificate, bundle } = authorityOf({ cert: other.cert + ca.key + ca.cert, key: ca.key });
    expect([certificate.toString(), bundle]).toEqual([ca.cert, other.cert + ca.cert]);
  });

  test("is the valid one among renewals of one key", async () => {
    const [expired, future] = await Promise.all([
      makeCa({ from: -9, to: -1, keys: ca.keys }),
      makeCa({ from: 9, to: 9999, keys: ca.keys }),
    ]);
    expect(authorityOf({ cert: expired.cert + future.cert + ca.cert, key: ca.key }).certificate.toString()).toBe(
      ca.cert,
    );
  });

  const pkcs8 = { type: "pkcs8", format: "pem" } as const;
  const encrypted = createPrivateKey(ca.key).export({ ...pkcs8, cipher: "aes-128-cbc", passphrase: "secret" });
  const exotic = generateKeyPairSync("ec", { namedCurve: "secp256k1" }).privateKey.export(pkcs8);
  test.each<[string, () => unknown]>([
    ["the key ca.crt is missing or empty", () => ({ ...ca, cert: "" })],
    ["the key ca.key is missing or empty", () => ({ ...ca, key: "" })],
    ["ca.crt is not a certificate in PEM", () => ({ cert: ca.key, key: ca.cert })],
    ["ca.crt is not a certificate in PEM", () => ({ ...ca, cert: ca.cert + other.cert.slice(0, 200) })],
    ["ca.key is not an unencrypted private key in PEM", () => ({ ...ca, key: ca.key.slice(0, 100) })],
    ["ca.key is not an unencrypted private key in PEM", () => ({ ...ca, key: encrypted })],
    ["ca.key is not RSA, ECDSA on a NIST curve, or Ed25519", () => ({ ...ca, key: exotic })],
    ["ca.key does not belong to ca.crt", () => ({ ...ca, key: other.key })],
    ["ca.crt may not sign certificates", () => makeCa({ isCa: false })],
    ["it expired at \\S+Z", () => makeCa({ from: -9, to: -1 })],
    ["it is not valid until \\S+Z", () => makeCa({ from: 1 })],
  ])("is refused when %s", async (why, make) => {
    const pem = await make();
    const whole = new RegExp(`^the CA in the Secret machines/ca is unusable: ${why}; no kubeconfig was changed$`);
    expect(() => authorityOf(pem)).toThrow(whole);
  });
});

describe("a kubeconfig", async () => {
  const secret = secretOf(await issued());

  test.each([
    ["nothing changed", {}],
    ["more than a third of its year is left", { days: 243 }],
  ])("is kept when %s", (_when, edit) => {
    expect(decide(secret, edit)).toMatchObject({ do: "keep", kubeconfig: secret.data.kubeconfig });
  });

  test.each([
    ["it was near its end", { days: 244 }],
    ["it was near its end", { days: 366 }],
    ["it was not valid yet", { days: -0.5 }],
    ["the server changed", { server: "https://new.example.com" }],
    ["the CA changed", { pem: other }],
    ["the CA changed", { pem: { cert: ca.cert + other.cert, key: ca.key } }],
  ])("is issued again as %s (%#)", (why, edit) => {
    expect(decide(secret, edit)).toEqual({ do: "issue", why });
  });

  test("is issued again when only the signing key of a bundle changes", async () => {
    const cert = ca.cert + other.cert;
    const before = secretOf(await issued({ ...ca, cert }));
    expect(decide(before, { pem: { ...other, cert } })).toEqual({ do: "issue", why: "the CA changed" });
  });

  test("ends with its CA, and is then not issued again in vain", async () => {
    const pem = await makeCa({ to: 10 });
    const expiresAt = Date.parse(new X509Certificate(pem.cert).validTo);
    expect(decide(secretOf(await issued(pem)), { pem, days: 9.9 })).toMatchObject({ do: "keep", expiresAt });
  });

  test("with other data and no kubeconfig is someone else's", () => {
    const theirs = { ...secretOf("", {}), data: { token: btoa("abc") } };
    expect([decide(theirs).do, decide({ ...theirs, data: undefined }).do]).toEqual(["refuse", "issue"]);
  });

  test.each([
    ["no YAML", async () => btoa("{"), "refuse"],
    ["a token", async () => btoa("users: [{user: {token: abc}}]"), "refuse"],
    ["another user", () => issued(ca, { to: "admin" }), "refuse"],
    ["the wrong key", () => issued(ca, { key: other.key }), "issue"],
    ["our user under another CA", () => issued(other), "issue"],
  ])("with %s is replaced if it is ours, and otherwise only if it has our user", async (_what, make, foreign) => {
    expect(decide(secretOf(await make())).do).toBe("issue");
    expect(decide(secretOf(await make(), {})).do).toBe(foreign);
  });
});

test.each([
  ["--server=http://api.example.com", "Expected an https:// URL"],
  ["--ca-secret=cluster-autoscaler", "a kubeconfig is written to the Secret cluster-autoscaler"],
  ["--also=ca", "a kubeconfig is written to the Secret ca"],
  ["--also=a,b", "Expected a Secret's name"],
])("run credentials refuses %s", (flag, message) => {
  const flags = ["--once", "--control-kubeconfig=none.yaml", "--worker=prod", `--server=${server}`, "--ca-secret=ca"];
  expect(poolsmith(["run", "credentials", ...flags, flag])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
