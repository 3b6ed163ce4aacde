// A fleet through the library, as `cdk8s synth` would run it.
import { App } from "cdk8s";
import { readWorkers, workerCharts } from "poolsmith";

const app = new App();
for (const worker of readWorkers(process.argv[2])) workerCharts(app, worker);
process.stdout.write(app.synthYaml());
