import { randomInt } from "node:crypto";
import { createServer, type Server } from "node:net";

const listen = (port: number) =>
  new Promise<Server | undefined>((resolve) => {
    const server = createServer().on("error", () => resolve(undefined));
    server.listen(port, "127.0.0.1", () => resolve(server.unref()));
  });

/**
 * A loopback port that stays ours while its server starts or restarts. It lies below the range that the kernel gives
 * to outgoing connections, and we keep listening on its odd neighbour, which tells other test runs that it is taken.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = 2 * randomInt(10_000, 16_000);
    const probe = (await listen(port + 1)) && (await listen(port));
    if (probe) return new Promise((resolve) => probe.close(() => resolve(port)));
  }
}
