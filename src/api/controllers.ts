/** Each names a Deployment, and the Secret with its issued kubeconfig. The autoscaler looks for MCM under this name. */
export const MANAGER_NAME = "machine-controller-manager";
export const AUTOSCALER_NAME = "cluster-autoscaler";
