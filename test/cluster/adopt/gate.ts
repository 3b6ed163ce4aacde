/** A loopback relay in front of the test's API server and moto, to stop `adopt` at an exact write. */
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, request as http, type IncomingMessage } from "node:http";
import { request as https } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { type ControlPlane, own, temporaryFolder } from "../harness/index.js";

/** Each step's write, by what its request holds. */
const WRITES = {
  create: /^POST \S+\/machines\?/,
  tag: /Action=CreateTags/,
  lock: /^PATCH \S+\/machinesets\/.*"labels":/,
  raise: /^PATCH \S+\/machinedeployments\//,
  join: /^PATCH \S+\/machines\/.*machine-template-hash/,
  unlock: /^PATCH \S+\/machinesets\/.*"remove"/,
};

export type Write = keyof typeof WRITES;

export async function startGate(plane: ControlPlane, motoUrl: string) {
  const server = createServer(async (request, response) => {
    const { method, url = "", headers } = request;
    const body = await text(request);
    const write = (Object.keys(WRITES) as Write[]).find((name) => WRITES[name].test(`${method} ${url} ${body}`));
    if (write && gate.deny === write) {
      const status = { kind: "Status", reason: "Forbidden", message: "not today" };
      return response.writeHead(403).end(JSON.stringify(status));
    }
    const authorization = `Bearer ${plane.connection.token}`;
    const relayed = url.startsWith("/api")
      ? https(plane.server + url, { method, ca: plane.ca.cert, agent: false, headers: { ...headers, authorization } })
      : http(motoUrl + url, { method, agent: false, headers });
    try {
      const [answer] = (await once(relayed.end(body), "response")) as [IncomingMessage];
      const content = await text(answer);
      // The write has landed, and `adopt` does not know it yet.
      if (write && answer.statusCode! < 300) await gate.after(write);
      response.writeHead(answer.statusCode!, { "content-type": answer.headers["content-type"] }).end(content);
    } catch {
      response.destroy();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  own({ stop: () => server.close().closeAllConnections() });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const kubeconfig = join(temporaryFolder(), "kubeconfig");
  const config = {
    clusters: [{ name: "gate", cluster: { server: url, "insecure-skip-tls-verify": true } }],
    users: [{ name: "gate", user: {} }],
    contexts: [{ name: "gate", context: { cluster: "gate", user: "gate" } }],
    "current-context": "gate",
  };
  writeFileSync(kubeconfig, JSON.stringify(config));
  const gate = { url, kubeconfig, deny: undefined as Write | undefined, after: (_write: Write): unknown => undefined };
  return gate;
}
