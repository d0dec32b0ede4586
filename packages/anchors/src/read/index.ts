import type { Program, Rows, Unit } from "@fovea/graph/linking";
import { type CustomRules, PROCEDURES } from "@fovea/rules";
import { encodeNotes } from "../notes.ts";
import { Services } from "../services.ts";
import { readChannel } from "./channels.ts";
import { readCustom } from "./custom.ts";
import { readControllers } from "./decorators.ts";
import { readRegistrars } from "./registrars.ts";
import { readResolvers } from "./resolvers.ts";
import { readBuiltInFileRoute } from "./file-routes.ts";
import { HttpReader } from "./http.ts";
import { notePassedRouters } from "./mounts.ts";
import { readObjectRouters, readProcedure } from "./procedures.ts";
import { Reader } from "./reader.ts";
import { Routers } from "./routers.ts";
import { RpcReader } from "./rpc.ts";
import { RuleBook } from "./rule-book.ts";
import { readShape } from "./shapes.ts";

/** Takes each file's notes on routes and protocols, while the file is linked. */
export class NoteTaker {
  /** All that notes depend on besides what the program's trace records. */
  readonly context: string;
  readonly #program: Program;
  readonly #services: Services;
  readonly #custom: CustomRules | undefined;
  readonly #books = new Map<string, RuleBook>();

  constructor(program: Program, custom: CustomRules | undefined) {
    this.#program = program;
    this.#services = new Services(program.graph);
    this.#custom = custom;
    this.context = `${this.#services.digest} ${custom?.key ?? ""}`;
  }

  read(unit: Unit): Rows<"notes"> {
    const role = this.#program.graph.role(unit.file);
    const reader = new Reader(this.#program, unit);
    if (!unit.pack || role === "vendored") return encodeNotes(reader.notes);
    if (!this.#books.has(unit.family)) this.#books.set(unit.family, new RuleBook(unit.family));
    const book = this.#books.get(unit.family)!;
    const routers = new Routers(reader, book);
    const http = new HttpReader(reader, book, routers);
    const rpc = role === "generated" || this.#services.isEmpty ? undefined : new RpcReader(reader, this.#services);
    const hasProcedures = unit.family === PROCEDURES.family;

    for (const call of reader.calls)
      if (
        rpc?.read(call) ||
        http.read(call) ||
        (hasProcedures && readProcedure(reader, call)) ||
        readChannel(reader, call)
      )
        reader.claimed.add(call.expr);
    readRegistrars(reader, routers, (call) => http.read(call));
    for (const framework of book.frameworks) if (framework.controllerClasses) readControllers(reader, framework);
    rpc?.readTypes();
    if (hasProcedures) readObjectRouters(reader);
    readResolvers(reader);
    readBuiltInFileRoute(reader);
    if (this.#custom) readCustom(reader, routers, this.#custom);
    notePassedRouters(reader, routers, book);
    for (const call of role === "production" ? reader.calls : [])
      if (!reader.claimed.has(call.expr)) readShape(reader, routers, call);
    return encodeNotes(reader.notes);
  }
}
