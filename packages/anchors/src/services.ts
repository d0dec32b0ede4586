import type { Graph } from "@fovea/graph";
import { HASH_START, hashText, spellingKey } from "@fovea/model";

export interface Service {
  /** With its package. */
  readonly id: string;
  /** Their names, by `spellingKey`. */
  readonly methods: Map<string, string>;
}

/** The services that the repository's .proto files declare. Copies of one file declare one service. */
export class Services {
  /** Changes when a service or method is added, removed or renamed. */
  readonly digest: number = HASH_START;
  readonly #byName = new Map<string, Service[]>();
  readonly #methods = new Set<string>();

  constructor(graph: Graph) {
    for (const file of graph.filesOfLanguage("proto"))
      for (const node of graph.symbolsOf(file)) {
        if (graph.kind(node) !== "method") continue;
        const [name, method] = [graph.name(graph.parent(node)), graph.name(node)];
        const id = [graph.namespace(file), name].filter(Boolean).join(".");
        const service = this.named(name).find((other) => other.id === id) ?? { id, methods: new Map() };
        if (service.methods.size === 0) this.#byName.set(spellingKey(name), [...this.named(name), service]);
        service.methods.set(spellingKey(method), method);
        this.#methods.add(spellingKey(method));
        this.digest = hashText(`${id}/${method}`, this.digest);
      }
  }

  get isEmpty(): boolean {
    return this.#methods.size === 0;
  }

  named(name: string): readonly Service[] {
    return this.#byName.get(spellingKey(name)) ?? [];
  }

  hasMethod(key: string): boolean {
    return this.#methods.has(key);
  }
}
