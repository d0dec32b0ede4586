// What all languages share in reading references. The rest is in the forms that each lists.
import { type Expr, Op, Use } from "@fovea/model";
import { type Link, NO_CHAIN, type Step } from "../forms/form.ts";
import { Kind, type Token, type Tokens, Trait } from "../tokens/tokens.ts";
import type { Chain } from "./chain.ts";
import { isCallee, isLabel } from "./roles.ts";

/** Reads every reference in a file. */
export function readChains(chain: Chain): void {
  const { reading, tokens } = chain;
  const { taken, exprAt, endAt } = reading;
  readEmbeddedTypes(chain);
  // From right to left, a call's arguments are read before the call, so no depth of nesting needs recursion.
  for (let at = tokens.count - 1; at >= 0; at--) {
    const kind = tokens.kinds[at];
    if (endAt[at] || kind === Kind.operator || kind === Kind.close) continue;
    const root = readRoot(chain, at);
    if (root === NO_CHAIN) continue;
    exprAt[at] = follow(chain, root, at);
    endAt[at] = chain.at;
  }
  // Members of receivers that could not be read still count, as uses of unknown type.
  for (let at = 1; at < tokens.count; at++) {
    if (taken[at] || tokens.kinds[at] !== Kind.name || !reading.isMemberOperator(at - 1)) continue;
    chain.at = at - 1;
    follow(chain, 0, at);
  }
}

/** The types that stand in the middle of expressions must be known before those are read. */
function readEmbeddedTypes(chain: Chain): void {
  const { reading, tokens, types } = chain;
  const { prepare } = reading.forms;
  for (let at = 0; at < tokens.count; at++) {
    if (!reading.isUnread(at)) continue;
    const text = tokens.texts[at]!;
    for (let form = 0; form < prepare.length; form++) if (prepare[form]!.on === text) prepare[form]!.read(chain, at);
    if (tokens.has(at, Trait.cast) && tokens.endsOperand(at - 1) && !tokens.startsLine(at)) {
      reading.taken[at] = 1;
      if (tokens.text(at + 1) !== "const") types.read(at + 1);
    }
  }
}

/** The start of a chain, leaving `chain.at` after it. */
function readRoot(chain: Chain, at: Token): Expr {
  const { reading, tokens } = chain;
  const { start, name } = reading.forms;
  chain.at = at + 1;
  for (let form = 0; form < start.length; form++) {
    const root = start[form]!(chain, at);
    if (root !== undefined) return root;
  }
  if (tokens.kinds[at] !== Kind.name) return readLiteralRoot(chain, at);
  if (reading.taken[at] || reading.isMemberOperator(at - 1) || isLabel(reading, at)) return NO_CHAIN;
  for (let form = 0; form < name.length; form++) {
    const root = name[form]!(chain, at);
    if (root !== undefined) return root;
  }
  return readModuleCall(chain, at) ?? readName(chain, at);
}

const AFTER_GROUP = new Set(["(", "[", "!"]);
const BEFORE_LINK = new Set([">", "!", "?.", "."]);

/** A string, group or list starts a chain only if something follows it. */
function readLiteralRoot(chain: Chain, at: Token): Expr {
  const { reading, tokens, values } = chain;
  const kind = tokens.kinds[at];
  const text = tokens.texts[at];
  if ((kind !== Kind.string && kind !== Kind.open) || text === "{" || text === "${") return NO_CHAIN;
  const after = tokens.after(at);
  const isFollowed =
    reading.isMemberOperator(after) || (text === "(" && AFTER_GROUP.has(tokens.text(after)) && tokens.isTight(after));
  if (!isFollowed) return NO_CHAIN;
  const isNegated = tokens.text(at - 1) === "!" && !(tokens.isTight(at - 1) && tokens.endsOperand(at - 2));
  const continuesChain =
    kind === Kind.open &&
    !tokens.startsLine(at) &&
    !reading.casts.has(tokens.partners[at - 1]!) &&
    !reading.infixCalls.has(at - 1) &&
    (tokens.endsOperand(at - 1) || (BEFORE_LINK.has(tokens.text(at - 1)) && tokens.isTight(at) && !isNegated));
  if (continuesChain) return NO_CHAIN;
  chain.at = after;
  return values.readLiteral(at);
}

/** `require("x")` */
function readModuleCall(chain: Chain, at: Token): Expr | undefined {
  const { reading, tokens, table } = chain;
  if (!tokens.has(at, Trait.moduleCall)) return undefined;
  const isBracketed = tokens.text(at + 1) === "(";
  const specifier = tokens.contents.get(isBracketed ? at + 2 : at + 1);
  if (specifier === undefined || !(isBracketed || reading.bareCalls.has(at))) return undefined;
  chain.at = tokens.after(at + 1);
  reading.take({ start: at, end: chain.at });
  reading.bareCalls.delete(at);
  return table.addNamed(Op.module, at, 0, specifier);
}

function readName(chain: Chain, at: Token): Expr {
  const { reading, tokens, table } = chain;
  const next = tokens.text(at + 1);
  const isPath = next === reading.syntax.pathOperator;
  if (tokens.has(at, Trait.self) && !isPath) return table.add(Op.self, at, reading.enclosingType(at));
  if (tokens.has(at, Trait.super)) {
    if (next === "(" && reading.isMemberOperator(tokens.after(at + 1))) chain.at = tokens.after(at + 1);
    return table.add(Op.super, at, reading.enclosingType(at));
  }
  // A path starts at a module or type, never at a variable of the same name.
  if (isPath) return reading.reference(at, Use.type);
  const isCalled = reading.semantics.separateCallables === true && isCallee(reading, at);
  return reading.reference(at, Use.value, tokens.texts[at], isCalled);
}

/** Applies what follows a root, from `chain.at` on. */
function follow(chain: Chain, root: Expr, start: Token): Expr {
  const { begin, finish } = chain.reading.forms;
  chain.restart(root, start);
  for (let form = 0; form < begin.length; form++) begin[form]!(chain);
  while (readLink(chain) === "read");
  let isFinished = false;
  for (let form = 0; form < finish.length && !isFinished; form++) isFinished = finish[form]!(chain);
  if (chain.isNew) chain.invoke([]);
  return chain.result ?? chain.value;
}

function readLink(chain: Chain): Step {
  const { reading, tokens, at } = chain;
  if (reading.bareCalls.size > 0 && (chain.callee || chain.isNew) && reading.bareCalls.has(at - 1))
    return readBareCall(chain);
  if (reading.isMemberOperator(at)) return readMember(chain);
  const text = tokens.text(at);
  if (text === "," || text === ";" || tokens.is(at, Kind.close)) return "ends";
  if (text === "{" && !chain.callee && reading.instanceBodies.has(at)) return chain.skipTo(tokens.after(at));
  const links = reading.forms.link;
  for (let form = 0; form < links.length; form++) {
    const link = links[form]!;
    const step = (link.on ?? text) === text && isWithinGap(tokens, at, link) ? link.read(chain) : undefined;
    if (step) return step;
  }
  return "ends";
}

function isWithinGap(tokens: Tokens, at: Token, { gap }: Link): boolean {
  if (gap === "none") return tokens.isTight(at);
  return gap === "lines" || !tokens.startsLine(at);
}

/** A call without brackets, which the parser has found. */
function readBareCall(chain: Chain): Step {
  const written = chain.reading.bareCalls.get(chain.at - 1);
  if (written) return chain.invokeWithBlock(chain.values.readItems(written), written.end);
  chain.invoke([chain.unknownArguments()]);
  return "ends";
}

function readMember(chain: Chain): Step {
  const { reading, tokens, table, at: operator } = chain;
  // `def self.open` is no call.
  const declared = reading.taken[operator + 1] ? reading.declaredAt.get(operator + 1) : undefined;
  if (declared !== undefined && reading.symbols[declared]!.kind === "method") return "ends";
  chain.at++;
  const { member } = reading.forms;
  for (let form = 0; form < member.length; form++) {
    const step = member[form]!(chain);
    if (step === "ends") chain.at = operator;
    if (step) return step;
  }
  const { at } = chain;
  if (!tokens.is(at, Kind.name)) return "read";
  reading.taken[at] = 1;
  const name = tokens.text(operator) === "::" ? reading.fieldName(at) : tokens.text(at);
  const { pathOperator } = reading.syntax;
  const goesOn =
    reading.semantics.separateModules && tokens.text(at + 1) === pathOperator && tokens.text(at + 2) !== "<";
  chain.callee = table.addNamed(Op.member, at, chain.value, name, goesOn ? Use.type : Use.value);
  return chain.become(chain.callee, at + 1);
}
