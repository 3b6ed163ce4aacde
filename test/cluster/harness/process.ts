import { type ChildProcess, execFile, spawn } from "node:child_process";
import { ifAbandoned, own } from "./scope.js";

export type Environment = Record<string, string | undefined>;

/** Programs see nothing of the developer's own environment, such as a kubeconfig or AWS keys. */
const isolated = (env: Environment) => ({ PATH: process.env.PATH, AWS_EC2_METADATA_DISABLED: "true", ...env });

/** A program in the background, with its output captured. */
export class Process {
  /** Standard output and error, over all restarts. */
  logs = "";
  /** The exit status, or the signal that ended the program. */
  exited!: Promise<number | string>;
  running = false;
  private child!: ChildProcess;

  constructor(
    readonly name: string,
    readonly command: readonly string[],
    private readonly options: { env?: Environment; cwd?: string; reportLines?: number } = {},
  ) {
    this.start();
    own(this);
  }

  get pid() {
    return this.child.pid;
  }

  start() {
    const [file = "", ...args] = this.command;
    const { env = {}, cwd } = this.options;
    const child = spawn(file, args, { env: isolated(env), cwd, stdio: ["ignore", "pipe", "pipe"] });
    const release = child.pid === undefined ? undefined : ifAbandoned("sh", "-c", `kill -KILL ${child.pid}`);
    const log = (text: unknown) => {
      this.logs += text;
    };
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", log);
    child.on("error", log).on("exit", () => release?.());
    this.child = child;
    this.running = true;
    this.exited = new Promise((resolve) =>
      child.on("close", (status, signal) => {
        this.running = false;
        resolve(status ?? String(signal));
      }),
    );
  }

  /** SIGKILL unless told otherwise: the API server takes many seconds over SIGTERM. */
  stop(signal: NodeJS.Signals = "SIGKILL") {
    this.child.kill(signal);
    return this.exited;
  }

  async restart() {
    await this.stop();
    this.start();
  }

  report() {
    const lines = this.logs.trimEnd().split("\n");
    const tail = lines.slice(-(this.options.reportLines ?? 40)).map((line) => line.slice(0, 400));
    return [`--- ${this.name}${this.running ? "" : " (not running)"}`, ...tail].join("\n");
  }
}

/** Runs a program to its end without blocking the event loop, on which the fake kubelet and the log capture depend. */
export function run(command: readonly string[], { input = "", env = {} as Environment, cwd = process.cwd() } = {}) {
  const [file = "", ...args] = command;
  return new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(file, args, { env: isolated(env), cwd, maxBuffer: 2 ** 30 }, (error, stdout, stderr) => {
      release?.();
      const neverStarted = typeof error?.code === "string";
      resolve({ status: child.exitCode, stdout, stderr: neverStarted ? error.message : stderr });
    });
    const release = child.pid === undefined ? undefined : ifAbandoned("sh", "-c", `kill -KILL ${child.pid}`);
    child.stdin?.on("error", () => {}).end(input);
  });
}

/** Like `run`, but gives standard output and throws unless the status is 0. */
export async function output(...[command, options]: Parameters<typeof run>) {
  const { status, stdout, stderr } = await run(command, options);
  if (status !== 0) throw new Error(`${command.join(" ")} failed:\n${stderr}`);
  return stdout;
}
