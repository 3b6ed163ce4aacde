// The app that `cdk8s synth` runs. It writes all of dist: each spec in examples, and a chart of its own.
import { fileURLToPath } from "node:url";
import { App, YamlOutputType } from "cdk8s";
import { readWorkers, workerCharts } from "poolsmith";
import { BuildCluster } from "./build-cluster.js";

const app = new App({ yamlOutputType: YamlOutputType.FOLDER_PER_CHART_FILE_PER_RESOURCE });

for (const worker of readWorkers(fileURLToPath(new URL("..", import.meta.url)))) workerCharts(app, worker);
new BuildCluster(app, "build-cluster");

app.synth();
