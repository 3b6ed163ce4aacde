import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import { Agent, request } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";
import { type ControlPlane, type Json, own } from "../harness/index.js";
import { MANAGER } from "./stage.js";

export interface Write {
  readonly method: string;
  readonly path: string;
  readonly answer: Json;
}

/** Stands between one driver and the real API server, so that a test can see its writes and break its connections. */
export async function startRelay(plane: ControlPlane, namespace: string) {
  const agent = new Agent({ keepAlive: true, ca: plane.ca.cert });
  const watches = new Set<ServerResponse>();
  const server = createServer(async (incoming, outgoing) => {
    const { method = "", headers } = incoming;
    const url = new URL(incoming.url ?? "", plane.server);
    const isWatch = url.searchParams.has("watch");
    if (relay.refuses(url)) return outgoing.destroy();
    if (isWatch && relay.expiring.delete(url.pathname.split("/").at(-1)!)) url.searchParams.set("resourceVersion", "1");
    if (isWatch) watches.add(outgoing.on("close", () => watches.delete(outgoing)));
    if (method !== "GET") await relay.beforeWrite(url);

    const forwarded = request(url, { method, agent, headers: { ...headers, host: url.host } }, async (response) => {
      if (method === "GET" && outgoing.destroyed) return response.destroy();
      outgoing.writeHead(response.statusCode!, { "content-type": response.headers["content-type"] ?? "" });
      if (method === "GET") return pipeline(response, outgoing, () => {});
      const body = await text(response).catch(() => "{}");
      if (response.statusCode! < 300) await relay.onWrite({ method, path: url.pathname, answer: JSON.parse(body) });
      outgoing.end(body);
    });
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  own({
    stop() {
      server.close().closeAllConnections();
      agent.destroy();
    },
  });

  const kubeconfig = join(plane.folder, `${randomUUID()}.kubeconfig`);
  const cluster = {
    server: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    "insecure-skip-tls-verify": true,
  };
  const config = {
    clusters: [{ name: "relay", cluster }],
    users: [{ name: "relay", user: { token: await plane.tokenOf(namespace, MANAGER) } }],
    contexts: [{ name: "relay", context: { cluster: "relay", user: "relay" } }],
    "current-context": "relay",
  };
  writeFileSync(kubeconfig, JSON.stringify(config));

  const relay = {
    kubeconfig,
    /** Runs before the server hears of a write, to get in its way. */
    beforeWrite: (_url: URL): unknown => undefined,
    /** Runs when the server has made a write, before the driver hears of it. */
    onWrite: (_write: Write): unknown => undefined,
    refuses: (_url: URL) => false,
    /** The next watch of each of these resources asks for history that the server no longer has. */
    expiring: new Set<string>(),
    cutWatches() {
      for (const watch of watches) watch.destroy();
    },
  };
  return relay;
}
