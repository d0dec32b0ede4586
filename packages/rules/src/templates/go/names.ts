import { type Convention, declares } from "../../conventions/convention.ts";
import { declaredSpace, type Space } from "../../conventions/space.ts";

/** The keys of a `FuncMap`. */
export const templateFunction: Space = declaredSpace("go-template-function");

export const spaces: Readonly<Record<string, Space>> = { templateFunction };

export const conventions: readonly Convention[] = [
  {
    languages: ["go"],
    needs: /\bFuncMap\{/,
    calls: [
      {
        names: "FuncMap",
        marks: ({ options }) =>
          [...options].map(([name, value]) => declares(templateFunction, name, value, { holder: value.expr })),
      },
    ],
  },
];
