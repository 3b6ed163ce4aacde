import { describe, expect, test } from "vitest";
import { decideTeardown } from "../../src/runtime/teardown/steps.js";
import { decideWait, type Waiting } from "../../src/runtime/teardown/wait.js";

const ours = { annotations: { "poolsmith.dev/worker": "prod" } };
const under = (uid: string) => ({ ownerReferences: [{ uid, controller: true }] });
const ofClass = (name: string) => ({ spec: { class: { name } } });

const live = (kind: string, name: string, metadata = {}, rest = {}): any => ({
  object: { kind, metadata: { name, uid: name, namespace: "machines", ...metadata }, ...rest },
  place: { home: true, inTarget: false, api: { resource: { plural: `${kind.toLowerCase()}s` } } },
});

const order = (...found) =>
  decideTeardown({ namespace: "machines", workers: ["prod"], manifests: [] }, found).steps.map(({ objects }) =>
    objects.map(({ object }) => object.metadata.name).join(" "),
  );

describe("the order", () => {
  test("takes a controller's role away before what it would make again, and knows a Lease by that role", () => {
    const rules = [
      { resources: ["leases"], verbs: ["get", "update"], resourceNames: ["written"] },
      { resources: ["leases"], verbs: ["get"], resourceNames: ["read"] },
    ];
    expect(
      order(
        live("Role", "role", ours, { rules }),
        live("Lease", "written"),
        live("Lease", "read"),
        live("Secret", "issued", ours),
        live("RoleBinding", "binding", ours),
        live("Deployment", "machine-controller-manager", ours),
        live("Deployment", "credentials", ours),
      ),
    ).toEqual(["credentials", "machine-controller-manager", "binding", "issued written", "role"]);
  });

  test.each([
    ["under our deployment, whatever its class", [under("set"), ofClass("older")], ["deployment set machine", "class"]],
    ["whose set is gone, by its class", [under("gone"), ofClass("class")], ["deployment set machine", "class"]],
    [
      "whose set is gone, unless the class is another's",
      [under("gone"), ofClass("theirs")],
      ["deployment set", "class"],
    ],
    ["with no owner not at all, and leaves it its class", [{}, ofClass("class")], ["deployment set"]],
  ])("takes a Machine %s", (_which, [metadata, rest], expected) => {
    const pool = [live("MachineClass", "class", ours), live("MachineDeployment", "deployment", ours)];
    const set = live("MachineSet", "set", under("deployment"));
    expect(order(...pool, set, live("Machine", "machine", metadata, rest))).toEqual(expected);
  });
});

test("a Machine that is spared keeps its Pod and Secret, though they have its class's annotation", () => {
  const of = (machine) => ({ annotations: { ...ours.annotations, "poolsmith.dev/machine": machine } });
  const spared = [
    live("Machine", "theirs", {}, ofClass("class")),
    live("Pod", "pod", of("theirs")),
    live("Secret", "boot", of("theirs")),
  ];
  expect(order(live("MachineClass", "class", ours), ...spared, live("Pod", "left-over", of("gone")))).toEqual([
    "left-over",
  ]);
});

describe("the wait", () => {
  const machine = (type: string, state: string) =>
    live("Machine", "m", {}, { status: { lastOperation: { type, state } } });
  const [draining, failing] = [machine("Delete", "Processing"), machine("Delete", "Failed")];

  /** The second at which a wait with a timeout of 10 minutes stops. */
  function stopsAt(objectsAt: (second: number) => any[]) {
    let waiting: Waiting | undefined;
    for (let second = 0; ; second++) {
      const next = decideWait(waiting, { stage: "machines", objects: objectsAt(second) }, second * 1000, 600_000);
      if (next.verdict === "stop") return second;
      waiting = next.waiting;
    }
  }

  test.each<[string, number, (second: number) => any[]]>([
    ["a drain", 600, () => [draining]],
    [
      "a drain, when another machine went at 500 s,",
      1100,
      (second) => (second < 500 ? [draining, draining] : [draining]),
    ],
    ["a deletion that keeps failing", 60, () => [failing]],
    ["one that fails while another drains", 600, () => [failing, draining]],
    ["one that fails for a while", 600, (second) => [second % 100 < 50 ? failing : draining]],
    ["a machine whose creation failed", 600, () => [machine("Create", "Failed")]],
    ["a ManagedResource", 120, () => [live("ManagedResource", "shoot")]],
  ])("for %s ends at %i s", (_what, second, objectsAt) => {
    expect(stopsAt(objectsAt)).toBe(second);
  });
});
