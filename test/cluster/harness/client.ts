import { Agent, request } from "node:https";
import { MCM_API_VERSION } from "../../../src/api/mcm.js";

/** Tests reach into live objects freely. */
export type Json = any;

export interface Connection {
  readonly server: string;
  readonly ca: { readonly cert: string };
  readonly token?: string;
  /** A client certificate and its key, as PEM. */
  readonly cert?: string;
  readonly key?: string;
}

export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const agent = new Agent({ keepAlive: true, timeout: 20_000 });
const JSON_TYPE = "application/json";
const DISCOVERY = `${JSON_TYPE};g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList`;
const discovered = new Map<string, { apiVersion: string; kind: string; plural: string; namespaced: boolean }[]>();

const unlessMissing = (error: unknown) => {
  if (!(error instanceof ApiError && error.status === 404)) throw error;
};

/**
 * A light client that sends plain JSON, for one identity and one default namespace.
 * A kind is `"Machine"` (MCM's wins a tie) or, in full, `"machine.crit.sh/v1alpha1/Machine"`.
 */
export class Client {
  constructor(
    readonly connection: Connection,
    /** Without one, `list` covers all namespaces. */
    readonly namespace?: string,
  ) {}

  in(namespace: string) {
    return new Client(this.connection, namespace);
  }

  as(identity: Pick<Connection, "token" | "cert" | "key">) {
    return new Client({ server: this.connection.server, ca: this.connection.ca, ...identity }, this.namespace);
  }

  /** Throws when the object is missing; `find` does not. */
  async get(kind: string, name: string): Promise<Json> {
    return this.request("GET", await this.path(kind, name));
  }

  find(kind: string, name: string): Promise<Json> {
    return this.get(kind, name).catch(unlessMissing);
  }

  async list(kind: string, labelSelector = ""): Promise<Json[]> {
    const list = await this.request("GET", `${await this.path(kind)}?${new URLSearchParams({ labelSelector })}`);
    return list.items.map((item: Json) => ({ apiVersion: list.apiVersion, kind: list.kind.slice(0, -4), ...item }));
  }

  async names(kind: string, labelSelector = ""): Promise<string[]> {
    return (await this.list(kind, labelSelector)).map((object) => object.metadata.name);
  }

  async create(object: Json) {
    return this.request("POST", `${await this.pathOf(object, "")}?fieldValidation=Strict`, object);
  }

  /** A merge patch, or a JSON patch when given a list. For a subresource, `name` is `"<name>/status"`. */
  async patch(kind: string, name: string, patch: Json, fieldManager = "test") {
    const type = `application/${Array.isArray(patch) ? "json" : "merge"}-patch+json`;
    return this.request("PATCH", `${await this.path(kind, name)}?fieldManager=${fieldManager}`, patch, type);
  }

  /** Server-side apply, with strict field validation. */
  async apply(object: Json, { fieldManager = "gitops", force = true, dryRun = false } = {}) {
    const query = `fieldManager=${fieldManager}&force=${force}&fieldValidation=Strict${dryRun ? "&dryRun=All" : ""}`;
    return this.request("PATCH", `${await this.pathOf(object)}?${query}`, object, "application/apply-patch+yaml");
  }

  /** Does not wait for finalizers, and a missing object is no error. */
  async delete(kind: string, name: string, options: object = { propagationPolicy: "Background" }) {
    await this.request("DELETE", await this.path(kind, name), options).catch(unlessMissing);
  }

  request(method: string, path: string, body?: Json, type = JSON_TYPE, accept = JSON_TYPE): Promise<Json> {
    const { server, ca, token, cert, key } = this.connection;
    const payload = body === undefined ? "" : JSON.stringify(body);
    const headers = {
      accept,
      "content-type": type,
      "content-length": Buffer.byteLength(payload),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    return new Promise((resolve, reject) => {
      const sent = request(server + path, { method, headers, agent, ca: ca.cert, cert, key }, (response) => {
        const answer = (chunks: Buffer[]) => {
          const text = Buffer.concat(chunks).toString();
          const data = response.headers["content-type"]?.startsWith(JSON_TYPE) ? JSON.parse(text) : text;
          const status = response.statusCode ?? 0;
          if (status >= 300) throw new ApiError(status, `${method} ${path}: ${status} ${data.message ?? text}`);
          return data;
        };
        resolve(response.toArray().then(answer));
      });
      sent.on("error", reject).end(payload);
    });
  }

  private pathOf({ apiVersion, kind, metadata }: Json, name = metadata.name) {
    return this.path(`${apiVersion}/${kind}`, name, metadata.namespace);
  }

  private async path(kind: string, name = "", namespace = this.namespace) {
    const known = () => {
      const matches = discovered
        .get(this.connection.server)
        ?.filter((each) => kind === each.kind || kind === `${each.apiVersion}/${each.kind}`);
      return matches?.find(({ apiVersion }) => apiVersion === MCM_API_VERSION) ?? matches?.[0];
    };
    if (!known()) await this.discover();
    const resource = known();
    if (!resource) throw new Error(`${this.connection.server} does not serve ${kind}`);
    const { apiVersion, plural, namespaced } = resource;
    const scope = namespaced && namespace ? `namespaces/${namespace}` : "";
    return [apiVersion === "v1" ? "/api" : "/apis", apiVersion, scope, plural, name].filter(Boolean).join("/");
  }

  private async discover() {
    const read = (path: string) => this.request("GET", path, undefined, JSON_TYPE, DISCOVERY);
    const groups = (await Promise.all([read("/api"), read("/apis")])).flatMap((list) => list.items);
    const resources = groups.flatMap(({ metadata, versions }) =>
      versions.flatMap(({ version, resources = [] }: Json) =>
        resources.map(({ resource, responseKind, scope }: Json) => ({
          apiVersion: metadata.name ? `${metadata.name}/${version}` : version,
          kind: responseKind?.kind,
          plural: resource,
          namespaced: scope === "Namespaced",
        })),
      ),
    );
    discovered.set(this.connection.server, resources);
  }
}
