import { memberOf, type Ref, typeValue, type Value, valueOf } from "@fovea/graph/linking";
import { Op, spellingKey } from "@fovea/model";
import { RPC_NAMES } from "@fovea/rules";
import type { Handler, Placed } from "../notes.ts";
import type { Service, Services } from "../services.ts";
import type { Call, Reader } from "./reader.ts";
import {
  type At,
  calleeOf,
  firstOf,
  isCall,
  itemsOf,
  nameOf,
  opOf,
  positionalOf,
  receiverOf,
  type Term,
} from "./terms.ts";
import { textsOf } from "./texts.ts";

const MAX_DEPTH = 8;

/** Ties a file's gRPC and Connect clients and servers to the methods that the repository's .proto files declare. */
export class RpcReader {
  readonly #reader: Reader;
  readonly #services: Services;

  constructor(reader: Reader, services: Services) {
    this.#reader = reader;
    this.#services = services;
  }

  read(call: Call): boolean {
    return this.#registration(call) || this.#client(call) || this.#invocation(call);
  }

  /** Types that extend, embed or implement a generated base. */
  readTypes(): void {
    const { unit, program } = this.#reader;
    const servers = [
      ...unit.symbols.flatMap(({ kind, line }, symbol) => {
        const value = typeValue("instance", unit, symbol);
        return kind === "class"
          ? this.#basesOf({ unit, symbol }, 0).map((base) => ({ base, value, line, symbol }))
          : [];
      }),
      ...unit.facts.conformances.map(({ type, base, line }) => ({
        base: { unit, expr: base },
        value: valueOf(program, unit, type),
        line,
        symbol: -1,
      })),
    ];
    for (const { base, value, line, symbol } of servers) {
      const services = this.#matching(RPC_NAMES.bases, this.#written(base, 0));
      this.#serve(services, { line, symbol, rule: "grpc" }, (name) => this.#method(value, name));
    }
  }

  #basesOf({ unit, symbol }: Ref, depth: number): At[] {
    return (unit.symbols[symbol]!.bases ?? []).flatMap((expr) => {
      const { ref } = this.#reader.terms.of({ unit, expr });
      return [{ unit, expr }, ...(ref && depth < 3 && !this.#isGenerated(ref) ? this.#basesOf(ref, depth + 1) : [])];
    });
  }

  #registration(call: Call): boolean {
    const { terms, program, unit } = this.#reader;
    const known = RPC_NAMES.registrations.find(({ name }) => name.test(call.name));
    const byDescriptor = RPC_NAMES.descriptorRegistrations.includes(call.name as never);
    const server = known || byDescriptor ? terms.argument(call, [known?.server ?? 1]) : undefined;
    if (!server) return false;
    const { ref } = terms.of(calleeOf(call));
    if (known && ref && !this.#isGenerated(ref)) return false;
    const services = known ? this.#matching([known.name], call.name) : this.#described(positionalOf(call)[0]!);
    const object = terms.of(server);
    const rule = call.name.endsWith("HandlerServer")
      ? "grpc-gateway"
      : /Handler$|^service$/.test(call.name)
        ? "connect"
        : "grpc";
    this.#serve(services, this.#reader.placed(call, rule), (name) =>
      opOf(object) === Op.object
        ? this.#reader.handlerOf(itemsOf(object).find((entry) => spellingKey(nameOf(entry)) === spellingKey(name)))
        : this.#method(valueOf(program, unit, server.expr), name),
    );
    return services.length > 0;
  }

  #serve(services: readonly Service[], placed: Placed, handlerOf: (method: string) => Handler | undefined): void {
    for (const service of services)
      for (const method of service.methods.values()) {
        const handler = handlerOf(method);
        if (handler) this.#note(service, method, "serves", { ...placed, ...handler }, services.length);
      }
  }

  #method(server: Value, name: string): Handler | undefined {
    const { program, unit } = this.#reader;
    const spellings = [
      name,
      name[0]!.toLowerCase() + name.slice(1),
      name.replace(/(?<=[a-z\d])(?=[A-Z])/g, "_").toLowerCase(),
    ];
    const ref = spellings
      .flatMap((one) => memberOf(program, unit, server, one).refs)
      .find((one) => !this.#isGenerated(one));
    return ref && this.#reader.address(ref);
  }

  #client(call: Call): boolean {
    const key = [call.name, call.name.replace(/Async$/, "")]
      .map(spellingKey)
      .find((one) => this.#services.hasMethod(one));
    const receiver = receiverOf(call);
    if (key === undefined || !receiver) return false;
    const { ref } = this.#reader.terms.of(calleeOf(call));
    if (ref && !this.#isGenerated(ref)) return false;
    const typed = ref && ref.unit.symbols[ref.symbol]!;
    const owner = typed && (typed.ownerName ?? ref.unit.symbols[typed.parent]?.name);
    const services =
      [owner ? this.#matching(RPC_NAMES.clients, owner) : [], this.#clientOf(receiver, 0)]
        .map((found) => found.filter(({ methods }) => methods.has(key)))
        .find((found) => found.length > 0) ?? [];
    for (const service of services)
      this.#note(service, service.methods.get(key)!, "calls", this.#reader.placed(call, "grpc"), services.length);
    return services.length > 0;
  }

  #clientOf(at: At, depth: number): readonly Service[] {
    const { terms } = this.#reader;
    const term = terms.of(at);
    if (depth > MAX_DEPTH) return [];
    const path = this.#written(term, 0);
    const [descriptor] = RPC_NAMES.clientFactory.test(path) ? positionalOf(term) : [];
    const declared = term.type && (opOf(term.type) === Op.generic ? itemsOf(term.type)[0] : undefined);
    const attempts = [
      () => (descriptor ? this.#described(descriptor) : []),
      () => this.#matching(RPC_NAMES.clients, path),
      () => (term.type ? this.#matching(RPC_NAMES.clients, this.#written(term.type, 0)) : []),
      () => (declared ? this.#described(opOf(declared) === Op.typeOf ? firstOf(declared) : declared) : []),
      // `newClient()`, `stub.withDeadline(…)`, `Client::connect(…).await.unwrap()`.
      () => {
        const inner = terms.returnedBy(term) ?? (isCall(term) ? receiverOf(term) : undefined);
        return inner ? this.#clientOf(inner, depth + 1) : [];
      },
    ];
    return attempts.reduce<readonly Service[]>((found, attempt) => (found.length > 0 ? found : attempt()), []);
  }

  #invocation(call: Call): boolean {
    if (!RPC_NAMES.invocations.test(call.name)) return false;
    for (const argument of positionalOf(call).slice(0, 3)) {
      const [, qualified, method] = /^\/([\w.]+)\/(\w+)$/.exec(textsOf(this.#reader.terms, argument)[0]!) ?? [];
      const service = this.#services.named(qualified?.split(".").at(-1) ?? "").find(({ id }) => id === qualified);
      if (!service) continue;
      this.#note(service, method!, "calls", this.#reader.placed(call, "grpc"), 1);
      return true;
    }
    return false;
  }

  /** `UserService`, `proto.Users.service`, `UsersService` or `"Users"`. */
  #described(descriptor: At): readonly Service[] {
    const isText = opOf(descriptor) === Op.string;
    const path = isText ? textsOf(this.#reader.terms, descriptor)[0]! : this.#written(descriptor, 0);
    return this.#matching([/(\w+)(?:\.service)?$/, /(\w+)(?:Service|Definition)$/], path.replace(/\.service$/, ""));
  }

  /** An expression with dots and `()`, as it is written, but with variables replaced by their values. */
  #written(at: At | Term, depth: number): string {
    const inner = (part: At): string => (depth < MAX_DEPTH ? this.#written(part, depth + 1) : "");
    if (isCall(at)) return `${inner(calleeOf(at))}()`;
    if (opOf(at) === Op.member) return `${inner(firstOf(at))}.${nameOf(at)}`;
    if (opOf(at) === Op.generic || (opOf(at) === Op.local && opOf(firstOf(at)) === Op.member))
      return inner(firstOf(at));
    if (opOf(at) !== Op.import) return nameOf(at);
    const { specifier, name } = at.unit.facts.imports[firstOf(at).expr]!;
    return `${specifier.replaceAll("::", ".")}.${name === "" || name === "default" ? nameOf(at) : name}`;
  }

  /** The services that a path names. Of namesakes, those whose package the file mentions most. */
  #matching(patterns: readonly RegExp[], path: string): readonly Service[] {
    const services =
      patterns
        .map((pattern) => this.#services.named(pattern.exec(path)?.[1] ?? ""))
        .find((found) => found.length > 0) ?? [];
    if (services.length < 2) return services;
    const { facts, path: file } = this.#reader.unit;
    const scoreIn = (text: string, { id }: Service): number =>
      id.split(".").filter((part) => text.split(/\W+|_/).includes(part)).length;
    const around = [file, ...facts.imports.map(({ specifier }) => specifier)].join(" ");
    const scores = services.map((service) => scoreIn(path, service) * 10 + scoreIn(around, service));
    return services.filter((_, at) => scores[at] === Math.max(...scores));
  }

  #isGenerated({ unit }: Ref): boolean {
    return this.#reader.program.graph.role(unit.file) === "generated";
  }

  #note({ id }: Service, method: string, role: "serves" | "calls", placed: Placed, namesakes: number): void {
    const doubt = namesakes > 1 ? `${namesakes} services have this name` : undefined;
    this.#reader.notes.sites.push({ ...placed, id: `RPC ${id}/${method}`, kind: "rpc", role, doubt });
  }
}
