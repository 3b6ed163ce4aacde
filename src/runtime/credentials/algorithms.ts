import type { KeyObject } from "node:crypto";

/** In WebCrypto's terms, for both importing the key and signing with it. */
export interface SigningAlgorithm {
  readonly name: string;
  readonly namedCurve?: string;
  readonly hash?: string;
}

export const P256 = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" } as const;

/** By OpenSSL's name for the curve, or else for the type of key. */
const ALGORITHMS: Readonly<Record<string, SigningAlgorithm>> = {
  rsa: { name: "RSASSA-PKCS1-v1_5", hash: "SHA-256" },
  prime256v1: P256,
  secp384r1: { name: "ECDSA", namedCurve: "P-384", hash: "SHA-384" },
  secp521r1: { name: "ECDSA", namedCurve: "P-521", hash: "SHA-512" },
  ed25519: { name: "Ed25519" },
};

export function signingAlgorithmOf(key: KeyObject): SigningAlgorithm | undefined {
  return ALGORITHMS[key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType ?? ""];
}
