/** The `inventory` block of the short form. */
import * as z from "zod/mini";
import type { WorkerSpec } from "./spec.js";
import { fields } from "./validation/parse.js";
import * as is from "./validation/scalars.js";

export interface InventoryProps {
  /** Secret with the keys for reading EC2. @default - the AWS SDK's standard chain */
  readonly credentialsSecret?: string;
}

export const inventorySchema = fields({ credentialsSecret: z.optional(is.objectName) });

/** What the block needs of the rest of the spec. */
export function checkInventory({ field, inventory, runtimeImage }: WorkerSpec): void {
  if (inventory && runtimeImage === undefined) {
    field.at("spec", "inventory").error("the inventory is run by poolsmith's own image", "set runtimeImage");
  }
}
