import "reflect-metadata";
import { KeyObject, webcrypto } from "node:crypto";
import * as x509 from "@peculiar/x509";

const ALGORITHM = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const DAY = 24 * 3600_000;

async function certify(subject: string, extensions: x509.Extension[], issuer?) {
  const { publicKey, privateKey } = await webcrypto.subtle.generateKey(ALGORITHM, true, ["sign", "verify"]);
  const certificate = await x509.X509CertificateGenerator.create({
    subject: `CN=${subject}`,
    issuer: `CN=${issuer?.subject ?? subject}`,
    notBefore: new Date(Date.now() - DAY),
    notAfter: new Date(Date.now() + DAY),
    publicKey,
    signingKey: issuer?.privateKey ?? privateKey,
    signingAlgorithm: ALGORITHM,
    extensions,
  });
  const key = KeyObject.from(privateKey).export({ type: "pkcs8", format: "pem" }).toString();
  return { subject, privateKey, cert: certificate.toString("pem"), key };
}

/** A CA, a certificate for hosts at `address`, and the keys of a credentials Secret for a client. */
export async function createPki(address = "127.0.0.1") {
  const ca = await certify("flintlock CA", [new x509.BasicConstraintsExtension(true, undefined, true)]);
  const server = await certify(
    "host",
    [new x509.SubjectAlternativeNameExtension([{ type: "ip", value: address }])],
    ca,
  );
  const client = await certify("poolsmith", [], ca);
  return {
    server: { ca: ca.cert, cert: server.cert, key: server.key },
    client: { "ca.crt": ca.cert, "tls.crt": client.cert, "tls.key": client.key },
  };
}

export type Pki = Awaited<ReturnType<typeof createPki>>;
