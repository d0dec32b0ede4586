import { Expressions, type FileFacts, Op } from "@fovea/model";
import { ANGULAR_DECORATORS } from "@fovea/rules";

/** A name by which templates reach a class, with the setting of its decorator that gives it. */
export interface Selector {
  readonly name: string;
  readonly symbol: number;
  readonly setting: string;
}

export function selectorsOf({ symbols, expressions }: FileFacts): Selector[] {
  const selectors: Selector[] = [];
  for (let symbol = 0; symbol < symbols.length; symbol++) {
    const { kind, decorators } = symbols[symbol]!;
    if (kind !== "class" || !decorators) continue;
    const x = new Expressions(expressions);
    for (const call of decorators) {
      const isNamed = x.op(call) === Op.call && x.op(x.first(call)) === Op.import && x.itemCount(call) > 0;
      const settings = isNamed ? ANGULAR_DECORATORS.get(x.text(x.first(call))) : undefined;
      if (!settings || x.op(x.item(call, 0)) !== Op.object) continue;
      for (const entry of x.items(x.item(call, 0))) {
        if (x.op(entry) !== Op.named || x.op(x.first(entry)) !== Op.string || !Object.hasOwn(settings, x.text(entry)))
          continue;
        const setting = x.text(x.first(entry));
        for (const name of settings[x.text(entry)]!(setting)) selectors.push({ name, symbol, setting });
      }
    }
  }
  return selectors;
}
