import { load } from "js-yaml";
import { Client, type Json } from "./client.js";
import { fromBase64 } from "./manifests.js";

/** A client for the text of a self-contained kubeconfig with one cluster and one user. */
export function clientOf(kubeconfig: string) {
  const { clusters, users } = load(kubeconfig) as Json;
  const [{ cluster }, { user }] = [clusters[0], users[0]];
  const pem = (data?: string) => data && fromBase64(data);
  return new Client({
    server: cluster.server,
    ca: { cert: fromBase64(cluster["certificate-authority-data"]) },
    token: user.token,
    cert: pem(user["client-certificate-data"]),
    key: pem(user["client-key-data"]),
  });
}
