/** The stand-in must keep flintlock's faults, or the driver's tests prove nothing. */
import { once } from "node:events";
import { connect } from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import { createPki } from "../../support/flintlock/certificates.js";
import { FlintlockHost, plantVm } from "../../support/flintlock/host.js";
import { Crash } from "../../support/flintlock/store.js";

const unknown = (details: RegExp) => expect.objectContaining({ code: 2, details: expect.stringMatching(details) });
const newHost = () => Object.assign(new FlintlockHost({}), { startMs: 0 });

test("one name makes two VMs, with no labels and with what the server adds", () => {
  const host = newHost();
  const [first, second] = [1, 2].map(() => plantVm(host, "", "a", Date.now(), { labels: { a: "b" }, uid: "mine" }));
  expect(new Set([first, second, "mine"]).size).toBe(3);
  const { spec } = host.get({ uid: first }).microvm;
  expect(spec).toMatchObject({
    namespace: "default",
    vcpu: 2,
    interfaces: [{ deviceId: "eth0" }, { deviceId: "eth1" }],
  });
  expect(spec).not.toHaveProperty("labels");
  expect(Buffer.from(spec.metadata["meta-data"], "base64").toString()).toBe(`instance_id: ${first}\n`);
});

test("deletion is slow, may be repeated, and ends in UNKNOWN", () => {
  const host = Object.assign(newHost(), { deleteMs: Number.POSITIVE_INFINITY });
  const uid = plantVm(host, "lab", "a");
  host.delete({ uid });
  host.delete({ uid });
  expect(host.list({ namespace: "lab" }).microvm).toMatchObject([{ status: { state: "DELETING" } }]);
  host.deleteMs = 0;
  expect(() => host.get({ uid })).toThrow(unknown(new RegExp(`microvm spec //${uid} not found$`)));
  expect(() => host.delete({ uid: "" })).toThrow(expect.objectContaining({ code: 3 }));
});

test("an empty namespace or name lists everything, and the stream ignores the name", () => {
  const host = newHost();
  for (const namespace of ["lab", "other"]) for (const id of ["a", "b"]) plantVm(host, namespace, id);
  expect([{}, { name: "a" }, { namespace: "lab", name: "a" }].map((by) => host.list(by).microvm.length)).toEqual([
    4, 2, 1,
  ]);
  expect(host.stream({ namespace: "lab", name: "a" } as any)).toHaveLength(2);
});

test("a bad spec is refused, fails to start, spoils the list or crashes the daemon", () => {
  const host = newHost();
  const plant = (edit, id = "a") => plantVm(host, "lab", id, Date.now(), edit);
  expect(() => plant({ memoryInMb: 512 })).toThrow(unknown(/validation failures found: MemoryInMb$/));
  expect(host.get({ uid: plant({ interfaces: [{ deviceId: "eth1" }] }) }).microvm.status.state).toBe("FAILED");
  expect(() => plant({ interfaces: [{ deviceId: "eth1", overrides: {} }] })).toThrow(Crash);
  plant({}, "a/b");
  expect(() => host.list({ namespace: "lab" })).toThrow(unknown(/vmid/));
});

test("it speaks no TLS before 1.3", async () => {
  const pki = await createPki();
  const host = await new FlintlockHost({ pki }).start();
  onTestFinished(() => host.stop());
  const port = Number(host.endpoint.split(":")[1]);
  const [error] = await once(connect({ host: "127.0.0.1", port, ca: pki.server.ca, maxVersion: "TLSv1.2" }), "error");
  expect(error.code).toBe("ERR_SSL_TLSV1_ALERT_PROTOCOL_VERSION");
});
