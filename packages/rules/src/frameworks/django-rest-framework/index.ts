import type { Framework } from "../framework.ts";

export const djangoRestFramework: Framework = {
  id: "django-rest-framework",
  family: "python",
  library: /^rest_framework\w*\.routers\.\w+Router\(\)\.\w+$/,
  chained: "urls",
  actions: [
    ["list", "GET", ""],
    ["create", "POST", ""],
    ["retrieve", "GET", ":id"],
    ["update", "PUT", ":id"],
    ["partial_update", "PATCH", ":id"],
    ["destroy", "DELETE", ":id"],
  ],
  inheritedActions: {
    ModelViewSet: ["list", "create", "retrieve", "update", "partial_update", "destroy"],
    ReadOnlyModelViewSet: ["list", "retrieve"],
    ListModelMixin: ["list"],
    CreateModelMixin: ["create"],
    RetrieveModelMixin: ["retrieve"],
    UpdateModelMixin: ["update", "partial_update"],
    DestroyModelMixin: ["destroy"],
  },
  extraAction: { decorator: "action", verbs: "methods", path: "url_path", member: "detail" },
  rules: [{ does: "resource", names: "register", path: [0, "prefix"], target: [1, "viewset"] }],
};
