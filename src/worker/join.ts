/** `join`: user data that makes a machine a node of a kubeadm cluster, with MCM's token for that machine. */
import * as z from "zod/mini";
import type { Taint } from "../api/objects.js";
import { BOOTSTRAP_TOKEN } from "../machine/user-data.js";
import { fields, must } from "./validation/parse.js";

export interface JoinProps {
  readonly kubeadm: KubeadmJoinProps;
}

export interface KubeadmJoinProps {
  /** `host:port` of the API server, as nodes reach it. */
  readonly apiServer: string;
  /** `sha256:` and 64 hex digits, of the public key of the cluster's CA. */
  readonly caCertHash: string;
}

const isEndpoint = (text: string): boolean => /^([A-Za-z0-9.-]+|\[[0-9A-Fa-f:.]+\]):\d{1,5}$/.test(text);
// kubeadm takes any text here, and fails only when a node boots.
const isHash = (text: string): boolean => /^sha256:[0-9a-fA-F]{64}$/.test(text);

export const joinSchema = fields({
  kubeadm: fields({
    apiServer: z.string().check(must(isEndpoint, "a host and port", "write it like api.example.com:6443")),
    caCertHash: z.string().check(must(isHash, "a certificate hash", "write sha256: and 64 hex digits")),
  }),
});

export function joinUserData({ kubeadm }: JoinProps, taints: readonly Taint[], nodeIdentity: string): Buffer {
  const configuration = {
    apiVersion: "kubeadm.k8s.io/v1beta4",
    kind: "JoinConfiguration",
    discovery: {
      bootstrapToken: {
        apiServerEndpoint: kubeadm.apiServer,
        token: BOOTSTRAP_TOKEN,
        caCertHashes: [kubeadm.caCertHash],
      },
    },
    nodeRegistration: {
      name: "@NODE_NAME@",
      taints,
      kubeletExtraArgs: [{ name: "provider-id", value: "@PROVIDER_ID@" }],
    },
  };
  return Buffer.from(`#!/bin/sh
set -eu
umask 077
${nodeIdentity}
sed -e "s|@NODE_NAME@|$NODE_NAME|" -e "s|@PROVIDER_ID@|$PROVIDER_ID|" >/run/kubeadm-join.json <<'END'
${JSON.stringify(configuration, null, 2)}
END
kubeadm join --config /run/kubeadm-join.json
`);
}
