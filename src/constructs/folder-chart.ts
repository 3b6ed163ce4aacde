import { ApiObject, Chart } from "cdk8s";

/** The chart of one output folder. */
export class FolderChart extends Chart {
  /**
   * cdk8s's own validates the whole app for each chart, which is quadratic in a fleet; `App.synth` has done that
   * once already. Only dependencies that a user added need its ordering.
   */
  override toJson(): unknown[] {
    const all = this.node.findAll();
    if (all.some((each) => each.node.dependencies.length > 0 || (each !== this && Chart.isChart(each))))
      return super.toJson();
    return all.flatMap((each) => (each instanceof ApiObject ? [each.toJson()] : []));
  }
}
