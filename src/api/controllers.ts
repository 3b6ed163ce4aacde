/** What the compiler and the runtime must agree on about the controllers. */

/** Each names a Deployment, and the Secret with its issued kubeconfig. The autoscaler looks for MCM under this name. */
export const MANAGER_NAME = "machine-controller-manager";
export const AUTOSCALER_NAME = "cluster-autoscaler";

/** An API server's URL, with no credentials in it. */
export function isServerUrl(text: string): boolean {
  return /^https:\/\/[^\s@?#/]+(\/[^\s?#]*)?$/.test(text) && URL.canParse(text);
}
