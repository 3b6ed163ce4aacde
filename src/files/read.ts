import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { byBytes } from "../api/data.js";
import { messageOf, OutsideFailure } from "../api/failure.js";
import type { Problem } from "../api/problem.js";
import type { Input } from "../api/source.js";
import { parseText } from "./parse.js";
import { decodeText, isText, readBytes, UnreadableFile } from "./text.js";

export interface ReadOptions {
  /** A folder to leave out when searching folders: the output. */
  readonly except?: string;
  /** Names of files to leave out when searching folders. */
  readonly skip?: RegExp;
}

export const isDataFile = (name: string): boolean => /\.(ya?ml|json)$/i.test(name);

/**
 * A folder may hold anything, such as Helm templates. A file found in one is read only if it could hold something of
 * ours, but then its errors count: a Worker skipped in silence would be pruned.
 */
const COULD_BE_OURS = /kind["']?\s*:\s*["']?Worker\b|poolsmith\.dev\/|gardener\.cloud\/v1|machine\.sapcloud\.io\//i;

/** Its errors do not: a Worker that needs the Secret says that it is missing. */
const COULD_BE_SECRET = /kind["']?\s*:\s*["']?Secret\b/;

/** Undefined for a path that leads nowhere, for whatever reason. */
export function statIfAny(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Reads files, the YAML and JSON files under folders, and `-` for standard input. Each file is read once. */
export function readDocuments(paths: readonly string[], { except, skip }: ReadOptions = {}): Input {
  const seen = new Set(except !== undefined && statIfAny(except)?.isDirectory() ? [realpathSync(except)] : []);
  const isNew = (path: string): boolean => seen.size < seen.add(realpathSync.native(path)).size;

  const search = (folder: string): Input[] =>
    readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
      .sort((a, b) => byBytes(a.name, b.name))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        const kind = entry.isSymbolicLink() ? statIfAny(path) : entry;
        if (kind?.isDirectory()) return isNew(path) ? search(path) : [];
        // A broken link with the name of a data file is reported, like any missing file.
        if (!isDataFile(entry.name) || skip?.test(entry.name) || kind?.isFile() === false) return [];
        return guarded(path, () => (isNew(path) ? [parseFound(readBytes(path), path)] : []));
      });

  const inputs = [...new Set(paths)].flatMap((path) =>
    guarded(path, () => {
      if (path === "-") return [parseText(decodeText(readBytes(0)), "<stdin>")];
      const stats = statSync(path);
      if (stats.isDirectory()) return search(path);
      return !stats.isFile() || isNew(path) ? [parseText(decodeText(readBytes(path)), path)] : [];
    }),
  );
  return {
    documents: inputs.flatMap(({ documents }) => documents),
    problems: inputs.flatMap(({ problems }) => problems),
  };
}

/** A file that a search of a folder came across. */
export function parseFound(bytes: Buffer, path: string): Input {
  // Dropping the zero bytes makes UTF-16 searchable before we know that it is worth decoding.
  const searchable = bytes.toString("latin1").replaceAll("\0", "");
  if (COULD_BE_OURS.test(searchable)) return parseText(decodeText(bytes), path);
  const documents =
    COULD_BE_SECRET.test(searchable) && isText(bytes) ? parseText(decodeText(bytes), path).documents : [];
  return { documents, problems: [] };
}

/** Turns what the user can mend into a problem, and the rest into an outside failure. */
function guarded(path: string, read: () => Input[]): Input[] {
  const refuse = (message: string, hint: string): Input[] => {
    const problem: Problem = { severity: "error", path: [], file: path === "-" ? "<stdin>" : path, message, hint };
    return [{ documents: [], problems: [problem] }];
  };
  try {
    return read();
  } catch (error) {
    if (error instanceof UnreadableFile) return refuse(error.message, error.hint);
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    if (/^(ENOENT|ENOTDIR|ENAMETOOLONG|ELOOP|ERR_INVALID_ARG_VALUE)$/.test(code)) {
      return refuse("no such file or folder", "check the path");
    }
    throw new OutsideFailure(`cannot read ${path}: ${messageOf(error)}`);
  }
}
