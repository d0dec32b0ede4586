import fc from "fast-check";
import { expect, it } from "vitest";
import { JSONC } from "../src/setup/jsonc.ts";

const gap = fc.constantFrom("", " ", "\n  ", "\n\n", " // a, } note\n\t", " /* b, ] */ ", "\n// c\n");
const member = fc.tuple(gap, fc.constantFrom("1", '"x//y"', "[ ]", '{ "z": [1,2] }'), gap);

it("takes out what it put in, to the byte, whatever the layout", () => {
  const layout = fc.record({
    members: fc.array(member, { minLength: 1, maxLength: 3 }),
    end: fc.option(gap),
    isList: fc.boolean(),
    eol: fc.constantFrom("\n", "\r\n"),
  });
  const property = fc.property(layout, ({ members, end, isList, eol }) => {
    const inside = members.map(
      ([before, value, after], at) => `${before}${isList ? "" : `"k${at}": `}${value}${after}`,
    );
    const body = inside.join(",") + (end === null ? "" : `,${end}`);
    const text = `// top\n{ "a": ${isList ? `[${body}]` : `{${body}}`} }\n`.replaceAll("\n", eol);
    const key = isList ? members.length : "fovea";
    const added = JSONC.set(text, ["a", key], { b: [1] });
    const expected = JSONC.parse(text);
    expected.a[key] = { b: [1] };
    expect(JSONC.parse(added)).toEqual(expected);
    expect(added.replaceAll(eol, "")).not.toContain("\n");
    expect(JSONC.remove(added, ["a", key])).toBe(text);
  });
  fc.assert(property, { seed: 16, numRuns: 1000 });
});

it("takes out a member from anywhere, and keeps the others and every comment", () => {
  const property = fc.property(fc.array(member, { minLength: 1, maxLength: 4 }), fc.nat(), (members, pick) => {
    const text = `[${members.map((parts) => parts.join("")).join(",")}]`;
    const at = pick % members.length;
    const left = JSONC.remove(text, [at]);
    const commentsIn = (some: string) => some.match(/\/[/*] [abc]/g);
    expect(JSONC.parse(left)).toEqual(JSONC.parse(text).toSpliced(at, 1));
    expect(commentsIn(left)).toEqual(commentsIn(text));
  });
  fc.assert(property, { seed: 16, numRuns: 1000 });
});
