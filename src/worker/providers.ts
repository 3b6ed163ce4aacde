import { aws } from "./aws/kind.js";
import { local } from "./local/kind.js";
import { microvm } from "./microvm/kind.js";
import type { ProviderKind } from "./provider.js";

/** By the key of each one's block in the short form, which is also Gardener's `spec.type`. */
export const PROVIDERS = { aws, local, microvm } satisfies Record<string, ProviderKind>;
