import type { Expr } from "@fovea/model";
import type { Chain } from "../expressions/chain.ts";
import type { TypeReader } from "../expressions/types.ts";
import type { ValueReader } from "../expressions/values.ts";
import type { Reading } from "../reading.ts";
import type { Token } from "../tokens/tokens.ts";

/** What a form did with the tokens ahead: `read` them, or found that the chain `ends` here. Nothing if they are not its own. */
export type Step = "read" | "ends" | undefined;

/** A reader that is tried at tokens of one text. */
export interface At<Read> {
  readonly on: string;
  readonly read: Read;
}

/** What may follow a value in a chain. */
export interface Link {
  /** The text that it starts with, where there is only one. */
  readonly on: string | undefined;
  /** How far from the value it may stand. */
  readonly gap: "none" | "spaces" | "lines";
  readonly read: (chain: Chain) => Step;
}

export type OperatorReader = (values: ValueReader, left: Expr, start: Token) => Expr;

/** The start of a chain that a form has refused. */
export const NO_CHAIN: Expr = -1;

/**
 * The reader of one form: the points at which it takes part. Each gives `undefined` or `false` to leave the tokens to
 * the next form, and then to what all languages share.
 */
export interface FormReader {
  /** Runs over the file from left to right before any chain is read, to find the types among the values. */
  readonly prepare?: readonly At<(chain: Chain, at: Token) => void>[];
  /** Starts a chain at any token, leaving `chain.at` after the start. */
  readonly start?: (chain: Chain, at: Token) => Expr | undefined;
  /** The same, at a name that is neither a member nor a label. */
  readonly name?: (chain: Chain, at: Token) => Expr | undefined;
  /** Whether a name refers to nothing. */
  readonly isLabel?: (reading: Reading, at: Token) => boolean | undefined;
  /** Whether a name is called, though no bracket follows it. */
  readonly isCallee?: (reading: Reading, at: Token) => boolean;
  /** Notes what the tokens before a chain say of it. */
  readonly begin?: (chain: Chain) => void;
  /** Reads what follows a member operator, which is the token before `chain.at`. */
  readonly member?: (chain: Chain) => Step;
  readonly link?: Link;
  /** Makes the call that a finished chain implies, and says whether it did. */
  readonly finish?: (chain: Chain) => boolean;
  /** Reads an operand that is no chain, leaving `values.end` after it. */
  readonly operand?: (values: ValueReader, at: Token) => Expr | undefined;
  /** Reads the rest of a value from an operator on. `left` began at `start`. */
  readonly operator?: At<OperatorReader> | readonly At<OperatorReader>[];
  /** Reads a type, leaving `types.end` after it. */
  readonly type?: readonly At<(types: TypeReader, at: Token) => Expr | undefined>[];
  /** Applies a mark or bracket that stands tight after a type. */
  readonly typeSuffix?: At<(types: TypeReader, type: Expr, at: Token) => Expr>;
  /** What a whole type is, given its `first` part and the word at `types.end`. */
  readonly typeOperator?: (types: TypeReader, first: Expr) => Expr | undefined;
}
