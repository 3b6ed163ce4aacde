/** The whole short form as one schema, for editors and for the type test. The reader applies it part by part. */
import * as z from "zod/mini";
import { awsSchema } from "../aws/kind.js";
import { awsPoolConfigSchema } from "../aws/pool-config.js";
import { localSchema } from "../local/kind.js";
import { microvmPoolConfigSchema, microvmSchema } from "../microvm/schema.js";
import { fields } from "../validation/parse.js";
import { poolShape, settingsShape } from "./schema.js";

export const specSchema = fields({
  ...settingsShape,
  aws: z.optional(awsSchema),
  local: z.optional(localSchema),
  microvm: z.optional(microvmSchema),
  pools: z.array(
    fields({ ...poolShape, providerConfig: z.optional(z.union([awsPoolConfigSchema, microvmPoolConfigSchema])) }),
  ),
});
