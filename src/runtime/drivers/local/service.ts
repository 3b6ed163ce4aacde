import type { Manifest } from "../../../api/objects.js";
import { LOCAL_POD_LABELS, localService } from "../../../machine/local.js";
import type { Runtime } from "../../controller/runtime.js";
import type { Api } from "../../kube/api.js";
import { PODS, SERVICES } from "../../kube/resources.js";

export const MACHINE_PODS = {
  labelSelector: Object.entries(LOCAL_POD_LABELS)
    .map((pair) => pair.join("="))
    .join(),
};

const { name } = localService(undefined, undefined).metadata;

/** The one Service of a namespace's machines. If it is in Git it is left alone; if not, it comes and goes with the Pods. */
export class SharedService {
  private readonly services: Api<Manifest>;
  private creations = 0;
  private present: Promise<unknown> | undefined;
  /** Applying and removing take turns. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly runtime: Runtime) {
    this.services = runtime.control.api(SERVICES, runtime.namespace);
  }

  /** Makes sure of the Service, then creates a Pod. Creations that overlap share one look. */
  async before<T>(createPod: () => Promise<T>, service: Manifest): Promise<T> {
    this.creations++;
    try {
      this.present ??= this.inTurn(async () => (await this.services.get(name)) ?? this.services.apply(service));
      await this.present;
      return await createPod();
    } finally {
      if (--this.creations === 0) this.present = undefined;
    }
  }

  async removeIfUnused(): Promise<void> {
    const { control, namespace } = this.runtime;
    const { metadata } = (await this.services.get(name)) ?? {};
    if (!metadata?.managedFields?.every(({ manager }) => manager === control.options.fieldManager)) return;
    await this.inTurn(async () => {
      if (this.creations > 0 || (await control.api(PODS, namespace).any(MACHINE_PODS))) return;
      await this.services.delete(name, { preconditions: { uid: metadata.uid } });
    });
  }

  private inTurn(work: () => Promise<unknown>): Promise<unknown> {
    this.turn = this.turn.then(work, work);
    return this.turn;
  }
}
