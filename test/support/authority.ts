import "reflect-metadata";
import { KeyObject, webcrypto } from "node:crypto";
import * as x509 from "@peculiar/x509";

export const DAY = 24 * 3600_000;

/** With the form in which each kind of key is usually stored. */
export const CA_KINDS = {
  RSA: [
    { name: "RSASSA-PKCS1-v1_5", hash: "SHA-256", modulusLength: 2048, publicExponent: Uint8Array.of(1, 0, 1) },
    "pkcs1",
  ],
  "P-256": [{ name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" }, "sec1"],
  "P-384": [{ name: "ECDSA", namedCurve: "P-384", hash: "SHA-384" }, "pkcs8"],
  "P-521": [{ name: "ECDSA", namedCurve: "P-521", hash: "SHA-512" }, "sec1"],
  Ed25519: [{ name: "Ed25519" }, "pkcs8"],
} as const;

/** A self-signed CA as PEM. `from` and `to` are days from now. */
export async function makeCa({ kind = "P-256", from = -1, to = 3650, isCa = true, keys = undefined as any } = {}) {
  const [algorithm, type] = CA_KINDS[kind];
  keys ??= await webcrypto.subtle.generateKey(algorithm, true, ["sign", "verify"]);
  const certificate = await x509.X509CertificateGenerator.createSelfSigned({
    name: [{ O: [{ utf8String: "Example, Inc." }] }, { CN: [{ utf8String: kind }] }],
    notBefore: new Date(Date.now() + from * DAY),
    notAfter: new Date(Date.now() + to * DAY),
    keys,
    signingAlgorithm: algorithm,
    extensions: [new x509.BasicConstraintsExtension(isCa, undefined, true)],
  });
  const key = KeyObject.from(keys.privateKey).export({ type, format: "pem" }).toString();
  return { cert: `${certificate.toString("pem")}\n`, key, keys };
}

export const caSecret = ({ cert, key }: { cert: string; key: string }, namespace?: string) => ({
  apiVersion: "v1",
  kind: "Secret" as const,
  metadata: { name: "ca", namespace },
  data: { "ca.crt": btoa(cert), "ca.key": btoa(key) },
});
