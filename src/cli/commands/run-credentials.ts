import { InvalidArgumentError } from "commander";
import { AUTOSCALER_NAME, isServerUrl, MANAGER_NAME } from "../../api/controllers.js";
import { isDnsLabel, isDnsSubdomain } from "../../api/names.js";
import { runController } from "../../runtime/controller/run.js";
import { type CredentialsOptions, credentialsController } from "../../runtime/credentials/controller.js";
import { addRunFlags, runOptionsOf } from "../cluster-flags.js";
import type { DefineCommand } from "../command.js";

const EXAMPLE = `
Example:
  poolsmith run credentials --once --control-kubeconfig ~/.kube/control --namespace machines \\
    --worker prod --server https://api.prod.example.com:6443 --ca-secret prod-ca`;

type Flags = Omit<CredentialsOptions, "controllers"> & { readonly also?: readonly string[] };

function checked(isValid: (text: string) => boolean, expected: string): (text: string) => string {
  return (text) => {
    if (!isValid(text)) throw new InvalidArgumentError(`Expected ${expected}.`);
    return text;
  };
}

const secretName = checked(isDnsSubdomain, "a Secret's name");

export const define: DefineCommand = (command) => {
  command
    .requiredOption("--worker <name>", "the Worker that the Secrets belong to", checked(isDnsLabel, "a Worker's name"))
    .requiredOption("--server <url>", "the API server that nodes join", checked(isServerUrl, "an https:// URL"))
    .requiredOption("--ca-secret <name>", "the Secret with its CA, in the keys ca.crt and ca.key", secretName)
    .option(
      "--also <name>",
      "a Secret to issue besides MCM's and the autoscaler's; may be repeated",
      (name, earlier: readonly string[] = []) => [...earlier, secretName(name)],
    );
  addRunFlags(command, { once: true })
    .addHelpText("after", EXAMPLE)
    .action(({ worker, server, caSecret, also = [] }: Flags) => {
      const controllers = [...new Set([MANAGER_NAME, AUTOSCALER_NAME, ...also])];
      if (controllers.includes(caSecret)) command.error(`error: a kubeconfig is written to the Secret ${caSecret}`);
      const print = (line: string): unknown => process.stdout.write(`${line}\n`);
      const controller = credentialsController({ worker, server, caSecret, controllers }, print);
      return runController(controller, runOptionsOf(command));
    });
};
