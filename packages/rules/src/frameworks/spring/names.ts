import {
  argumentOf,
  type Convention,
  type Definition,
  handles,
  type Mark,
  type Member,
  referringTo,
  type Respelling,
  sending,
} from "../../conventions/convention.ts";
import type { Space } from "../../conventions/space.ts";
import { uncapitalised } from "../../templates/spelling.ts";
import { messageIn } from "../i18n/names.ts";
import { attribute, repositories } from "./repositories.ts";

const event: Space = {
  id: "spring-event",
  runs: true,
  merges: true,
  places: () => [{ is: "handlers", space: event.id }],
};

const view: Space = {
  id: "spring-view",
  runs: true,
  breaks: "renamed",
  places: (name) =>
    [`templates/${name}.html`, `WEB-INF/views/${name}.jsp`, `WEB-INF/jsp/${name}.jsp`].map((ending) => ({
      is: "file",
      ending,
    })),
};

const key: Space = {
  id: "spring-message",
  merges: true,
  breaks: "renamed",
  places: (name) => [messageIn(/\.properties$/, name)],
};

function listener(method: Definition): Mark[] {
  const annotation = method.decorators.find(({ name }) =>
    /^(?:\w*EventListener|ApplicationModuleListener)$/.test(name),
  );
  if (!annotation && method.name !== "onApplicationEvent") return [];
  const listed = annotation && argumentOf(annotation, "classes", "value", 0);
  const types = listed ? [listed, ...listed.items] : method.parameters.slice(0, 1);
  return types.filter(({ name }) => name !== "").map((type) => handles(event, type, method));
}

/** Thymeleaf, JSP, FreeMarker and MyBatis read a getter as a property: `${order.giftNote}`, `*{giftNote}`. */
function asProperty({ name, kind, signature }: Member): Respelling[] {
  const stem = kind === "method" && signature.includes("()") ? /^(?:get|is)([A-Z]\w*)$/.exec(name)?.[1] : undefined;
  if (!stem) return [];
  const word = uncapitalised(stem);
  const pattern = new RegExp(
    String.raw`\$\{[^}]{0,200}\.${word}\b|\*\{[^}]{0,200}\b${word}\b|#\{(?:\w+\.)*${word}[,}]`,
  );
  return [{ word, pattern, files: /(?:^|\/)templates\/.*\.html$|\.(?:jspx?|ftlh?|vm)$|Mapper\.xml$/ }];
}

export const spaces: Readonly<Record<string, Space>> = { event, view, key, attribute };

export const conventions: readonly Convention[] = [
  repositories,
  {
    languages: ["jvm"],
    needs: /Listener\b|publishEvent|registerEvent|getMessage\("|ModelAndView/,
    calls: [
      { names: "publishEvent registerEvent", marks: sending(event) },
      { names: "getMessage", marks: referringTo(key, 0) },
      { names: "ModelAndView setViewName", marks: referringTo(view, 0) },
    ],
    definitions: listener,
    respelled: asProperty,
  },
  {
    languages: ["jvm"],
    needs: /@Controller\b/,
    patterns: [{ space: view, pattern: /\breturn "\/?(?<name>[\w/-]+)"(?! *\+)/g }],
  },
  {
    languages: ["html", "angular"],
    needs: /\bth:\w+=/,
    comments: /<!--[^]*?(?:-->|$)/g,
    patterns: [
      {
        space: view,
        pattern: /\b(?:th:(?:replace|insert|include)|layout:decorate)="(?:~\{)?(?<name>[\w/-]+)(?= ?(?:::|[}"]))/g,
      },
      { space: key, pattern: /#\{(?<name>[\w.-]+)[(}]/g },
    ],
  },
];
