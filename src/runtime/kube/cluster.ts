import { request as http, type IncomingMessage } from "node:http";
import { request as https } from "node:https";
import { text } from "node:stream/consumers";
import { messageOf } from "../../api/failure.js";
import type { KubeObject } from "../../api/objects.js";
import { Api } from "./api.js";
import { KubeError, refusal } from "./errors.js";
import { Kubeconfig } from "./kubeconfig.js";
import { DEFAULT_RATE, type Rate, RateLimit } from "./rate-limit.js";
import type { Resource } from "./resources.js";

export interface ClusterOptions {
  /** Owns the fields that we write, such as `poolsmith-bounds`. */
  readonly fieldManager: string;
  /** @default - 20 a second, in bursts of 30 */
  readonly rate?: Rate;
  /** How long the server may stay silent in a request. @default 30 s */
  readonly timeoutMs?: number;
  /** Ends the requests under way, and refuses later ones. */
  readonly signal?: AbortSignal;
  /** Hears of each request's end. `code` is 0 when there was no answer. */
  readonly onResponse?: (method: string, code: number) => void;
}

export interface Request {
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  readonly path: string;
  readonly body?: unknown;
  readonly contentType?: string;
  readonly timeoutMs?: number;
  /** For errors: "list machines in prod". */
  readonly action: string;
  /** For errors: "machines.machine.sapcloud.io". */
  readonly kind: string;
}

/** One API server. Every failed request is a `KubeError`. */
export class Cluster {
  private readonly kubeconfig: Kubeconfig;
  private readonly limit: RateLimit;

  /** @param kubeconfig a path, or `IN_CLUSTER` */
  constructor(
    kubeconfig: string,
    readonly options: ClusterOptions,
  ) {
    this.kubeconfig = new Kubeconfig(kubeconfig);
    this.limit = new RateLimit(options.rate ?? DEFAULT_RATE);
  }

  get server(): string {
    return this.kubeconfig.server;
  }

  /** Leave `namespace` out for a cluster-scoped kind, or to list and watch across namespaces. */
  api<T extends KubeObject>(resource: Resource<T>, namespace?: string): Api<T> {
    return new Api(this, resource, namespace);
  }

  async json<T>(request: Request): Promise<T> {
    const body = await text(await this.open(request)).catch((error: unknown) => {
      throw this.unreachable(request, error);
    });
    try {
      return JSON.parse(body) as T;
    } catch {
      throw new KubeError(`cannot ${request.action}: ${this.server} did not answer in JSON`, "Unknown");
    }
  }

  /** The body of a successful answer, as a stream. */
  async open(request: Request): Promise<IncomingMessage> {
    await this.limit.take(this.options.signal);
    const response = await this.send(request)
      // The server may close an idle connection just as we use it. Only a read is sure to be safe to repeat.
      .catch((error: NodeJS.ErrnoException) =>
        error.code === "ECONNRESET" && request.method === "GET" ? this.send(request) : Promise.reject(error),
      )
      .catch((error: unknown) => {
        this.options.onResponse?.(request.method, 0);
        throw this.unreachable(request, error);
      });
    const code = response.statusCode ?? 0;
    this.options.onResponse?.(request.method, code);
    if (code < 300) return response;
    if (code === 401) this.kubeconfig.expire();
    throw refusal(this.server, request.action, request.kind, code, await text(response).catch(() => ""));
  }

  private async send({ method, path, body, contentType, timeoutMs }: Request): Promise<IncomingMessage> {
    const { server, agent, auth, headers: credentials } = await this.kubeconfig.access();
    const { signal, fieldManager } = this.options;
    signal?.throwIfAborted();
    const timeout = timeoutMs ?? this.options.timeoutMs ?? 30_000;
    const payload = body === undefined ? "" : JSON.stringify(body);
    const headers = {
      ...credentials,
      accept: "application/json",
      "user-agent": fieldManager,
      "content-type": contentType ?? "application/json",
      "content-length": Buffer.byteLength(payload),
    };
    return new Promise((resolve, reject) => {
      const send = server.startsWith("https:") ? https : http;
      const outgoing = send(server + path, { method, agent, auth, headers, timeout }, resolve);
      // Not the `signal` option: that stays with the socket, and would outlive the request.
      const abort = (): unknown => outgoing.destroy(new Error("stopped"));
      signal?.addEventListener("abort", abort);
      outgoing.on("close", () => signal?.removeEventListener("abort", abort));
      outgoing.on("timeout", () => outgoing.destroy(new Error(`no answer in ${timeout / 1000} s`)));
      outgoing.on("error", reject);
      outgoing.end(payload);
    });
  }

  private unreachable({ action }: Request, error: unknown): KubeError {
    const cause = messageOf(error) || (error as NodeJS.ErrnoException).code;
    return new KubeError(`cannot ${action}: cannot reach ${this.server}: ${cause}`, "Unreachable");
  }
}
