import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { Registry } from "prom-client";
import { messageOf, OutsideFailure } from "../../api/failure.js";

/** `/healthz` says only that the process answers: a restart would not bring an API server back. */
export async function serve(
  address: string | undefined,
  port: number,
  metrics: () => Promise<string>,
): Promise<Server> {
  const server = createServer((request, response) => {
    const path = request.url?.split("?")[0];
    if (path === "/healthz") response.end("ok\n");
    else if (path !== "/metrics") response.writeHead(404).end("not found\n");
    else {
      metrics().then(
        (text) => response.setHeader("content-type", Registry.PROMETHEUS_CONTENT_TYPE).end(text),
        (error: unknown) => response.writeHead(500).end(`${messageOf(error)}\n`),
      );
    }
  });
  await once(server.listen(port, address), "listening").catch((error: unknown) => {
    throw new OutsideFailure(`cannot serve /healthz and /metrics: ${messageOf(error)}`);
  });
  return server;
}
