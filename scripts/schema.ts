import { writeFileSync } from "node:fs";
import { workerSchema } from "./worker-schema.js";

writeFileSync(new URL("../schema/worker.json", import.meta.url), workerSchema());
