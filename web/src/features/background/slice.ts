import { signal } from "@preact/signals";
import { Engine, type ExportName, type ExportRequest, type ExportResponse, type Progress } from "../../engine/engine.ts";
import { findModuleOfExport } from "../../engine/modules.ts";
import type { Message } from "../../i18n/message.ts";
import { asReadonly } from "../../store/signals.ts";
import type { Bytes } from "../../util/blob.ts";

/** A cancelable call that runs concurrently with the solver, such as generating a test set. */
export interface BackgroundTask {
  label: Message;
  progress: Progress | null;
}

export function createBackgroundSlice() {
  const task = signal<BackgroundTask | null>(null);
  let activeEngine: Engine | undefined;

  function cancelTask(): void {
    activeEngine?.stop();
  }

  /** Makes one call in a disposable worker, so that canceling it does not affect the run, and its memory is released. */
  async function runTask<Name extends ExportName>(
    label: Message,
    name: Name,
    request: ExportRequest<Name>,
    bytes?: Bytes | Blob,
  ): Promise<ExportResponse<Name>> {
    cancelTask();
    const engine: Engine = new Engine(findModuleOfExport(name), (progress) => {
      if (activeEngine === engine) task.value = { label, progress };
    });
    activeEngine = engine;
    task.value = { label, progress: null };
    try {
      await engine.ready;
      const start = performance.now();
      const response = await engine.call(name, request, bytes);
      performance.measure(name, { start });
      return response;
    } finally {
      engine.stop();
      if (activeEngine === engine) {
        activeEngine = undefined;
        task.value = null;
      }
    }
  }

  return { task: asReadonly(task), runTask, cancelTask };
}
