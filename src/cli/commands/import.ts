import { Argument } from "commander";
import { throwOnError } from "../../api/problem.js";
import { readDocuments } from "../../files/read.js";
import { DUMP_COMMAND } from "../../plan/plan.js";
import { importWorkers } from "../../worker/import/import.js";
import { printWorker } from "../../worker/import/print.js";
import type { DefineCommand } from "../command.js";
import { printProblems } from "../problems.js";
import { compatibilityOption, type InputOptions } from "../workers.js";

const EXAMPLE = `
Example:
  ${DUMP_COMMAND} > live.yaml
  poolsmith import live.yaml > pools.yaml
  poolsmith plan pools.yaml --against live.yaml`;

export const define: DefineCommand = (command) => {
  command
    .addArgument(
      new Argument(
        "<input...>",
        "files or folders, or - for standard input: Gardener's Worker with its Cluster, a Shoot with its CloudProfile, or MachineDeployments with their classes",
      ),
    )
    .addOption(compatibilityOption())
    .addHelpText("after", EXAMPLE)
    .action((paths: string[], { compatibility }: InputOptions) => {
      const input = readDocuments(paths);
      throwOnError(input.problems);
      const { workers, problems } = importWorkers(input.documents, compatibility);
      throwOnError(problems);
      printProblems([...input.problems, ...problems]);
      process.stdout.write(workers.map(printWorker).join("---\n"));
    });
};
