#!/usr/bin/env bash
# Installs the package outside the checkout, from a tarball and from a Git URL, and compiles an example with both
# the command and the library. It needs the npm registry, so it is not part of `npm test`.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

(cd "$root" && npm pack --silent --pack-destination "$work" >/dev/null)

for source in "$work"/poolsmith-*.tgz "git+file://$root"; do
  cd "$(mktemp -d -p "$work")"
  echo '{"private": true, "type": "module"}' >package.json
  npm install --silent "$source"
  cp "$root/examples/aws.yaml" .
  npx --no poolsmith synth aws.yaml -o from-command
  node --input-type=module -e '
    import { App, YamlOutputType } from "cdk8s";
    import { readWorkers, workerCharts } from "poolsmith";
    const app = new App({ outdir: "from-library", yamlOutputType: YamlOutputType.FOLDER_PER_CHART_FILE_PER_RESOURCE });
    for (const worker of readWorkers("aws.yaml")) workerCharts(app, worker);
    app.synth();'
  diff -r from-command from-library
  diff -r from-command/prod "$root/dist/prod"
  echo "installed and compiled from ${source##*/}"
done
