/** A loopback server that answers DescribeInstances by ID, for what moto is too slow for or cannot do: throttle. */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export const instanceId = (n: number) => `i-${n.toString(16).padStart(17, "0")}`;
export const privateIp = (n: number) => `10.0.${n >> 8}.${n & 255}`;

const reservation = (n: number) => `<item><instancesSet><item><instanceId>${instanceId(n)}</instanceId>
  <instanceState><name>running</name></instanceState>
  <networkInterfaceSet><item><privateIpAddress>${privateIp(n)}</privateIpAddress></item></networkInterfaceSet>
  </item></instancesSet></item>`;

/** It knows the instances 0 to `count - 1`. `refuse` gives the error code for a request, if any. */
export async function startFakeEc2(count: number, { pageSize = 1000 } = {}) {
  const server = createServer(async (request, response) => {
    const form = new URLSearchParams(await text(request));
    const region = /Credential=[^/]+\/\d+\/([^/]+)/.exec(request.headers.authorization ?? "")?.[1];
    const ids = [...form].filter(([key]) => key.startsWith("Filter.1.Value.")).map(([, value]) => value);
    fake.requests.push({ action: form.get("Action"), region, ids });
    const code = ids.length > 200 ? "FilterLimitExceeded" : fake.refuse(region);
    if (code) {
      const error = `<Response><Errors><Error><Code>${code}</Code><Message>Refused.</Message></Error></Errors></Response>`;
      return response.writeHead(code === "RequestLimitExceeded" ? 503 : 400).end(error);
    }
    const known = ids.map((id) => Number.parseInt(id.slice(2), 16)).filter((n) => n < count);
    const start = Number(form.get("NextToken"));
    const page = known.slice(start, start + pageSize).map(reservation);
    const next = start + pageSize < known.length ? `<nextToken>${start + pageSize}</nextToken>` : "";
    response.end(
      `<DescribeInstancesResponse><reservationSet>${page.join("")}</reservationSet>${next}</DescribeInstancesResponse>`,
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const fake = {
    requests: [] as { action: string | null; region?: string; ids: string[] }[],
    refuse: (_region?: string): string | undefined => undefined,
    env: {
      AWS_ENDPOINT_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      AWS_EC2_METADATA_DISABLED: "true",
      AWS_ACCESS_KEY_ID: "AKIAFAKETESTKEY",
      AWS_SECRET_ACCESS_KEY: "fake-test-secret-key",
    },
    stop: () => server.close().closeAllConnections(),
  };
  return fake;
}
