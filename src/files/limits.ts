/** Far above real use; past them, input is refused before it can exhaust memory or time. docs/cli.md lists them. */
export const LIMITS = {
  fileBytes: 64 * 2 ** 20,
  nesting: 100,
  /** Values that the aliases of one file may stand for. */
  aliasedValues: 1_000_000,
  extendsDepth: 16,
  /** Files that one Worker extends, directly or not. */
  extendedFiles: 100,
} as const;
