import { OutsideFailure } from "../../api/failure.js";

/** The body of a refusal. */
export interface Status {
  readonly kind?: string;
  readonly code?: number;
  readonly reason?: string;
  readonly message?: string;
  readonly details?: {
    readonly name?: string;
    readonly causes?: readonly { readonly reason?: string; readonly message?: string }[];
  };
}

/**
 * A request that failed. Its message names the server, the request and the cause, and never holds the request's body.
 *
 * `reason` is the server's (`NotFound`, `Conflict`, `AlreadyExists`, `Forbidden`, ...), `Unreachable` when there was no
 * answer, or `NotServed` when the server lacks the whole kind, which must never pass for a missing object.
 */
export class KubeError extends OutsideFailure {
  constructor(
    message: string,
    readonly reason: string,
    readonly status: Status = {},
  ) {
    super(message);
  }
}

export function hasReason(error: unknown, ...reasons: readonly string[]): error is KubeError {
  return error instanceof KubeError && reasons.includes(error.reason);
}

/** For `.catch`: the result is undefined if the request failed for one of these reasons. */
export function ignoring(...reasons: readonly string[]): (error: unknown) => undefined {
  return (error) => {
    if (!hasReason(error, ...reasons)) throw error;
  };
}

/** `action` reads as "list machines in prod"; `kind` as "machines.machine.sapcloud.io". */
export function refusal(server: string, action: string, kind: string, code: number, body: string): KubeError {
  const status = parseStatus(body);
  if (code === 404 && !status?.details?.name) {
    return new KubeError(`cannot ${action}: ${server} does not serve ${kind}; is its CRD installed?`, "NotServed");
  }
  const cause = status?.message ?? `HTTP status ${code}`;
  const verb = code === 401 || code === 403 ? "denied the request" : "answered";
  return new KubeError(`cannot ${action}: ${server} ${verb}: ${cause}`, status?.reason ?? "Unknown", status);
}

function parseStatus(body: string): Status | undefined {
  try {
    const status = JSON.parse(body) as Status;
    return status.kind === "Status" ? status : undefined;
  } catch {
    return undefined;
  }
}
