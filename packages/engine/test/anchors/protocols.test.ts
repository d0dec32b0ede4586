// What answers say of the protocols' cases. `anchors` tests the sites themselves.
import { expect, it } from "vitest";
import { projectOfCase } from "../fixture.ts";

it("finds an rpc by any of its spellings", async () => {
  const { focus, ask } = projectOfCase("grpc/clients-and-servers.anchors.txt");
  for (const id of [
    "RPC users.v1.Users/GetUser",
    "RPC Users.GetUser",
    "/users.v1.Users/GetUser",
    "RPC SERVICE users.v1.Users",
  ])
    expect(await focus(id)).toContain("server.go:4  server.GetUser");
  expect(await focus("RPC MESSAGE users.v1.User")).toContain("users.proto:4");
  expect((await ask("status")).text).toContain("1 file malformed (broken.proto)");
});

it("finds a procedure by the end of its name", async () => {
  expect(await projectOfCase("trpc/nested-routers.anchors.txt").focus("TRPC list")).toContain("web.ts:1");
});

it("finds GraphQL fields and types, and names a malformed schema", async () => {
  const { focus, ask } = projectOfCase("graphql/resolvers.anchors.txt");
  expect(await focus("GRAPHQL QUERY user")).toContain("web.ts:2  USER");
  expect(await focus("GRAPHQL TYPE User")).toContain("schema.graphql:2");
  expect((await ask("status")).text).toContain("broken.graphql");
});
