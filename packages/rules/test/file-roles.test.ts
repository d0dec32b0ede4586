import { FILE_ROLES } from "@fovea/model";
import { expect, it } from "vitest";
import { roleOfPath } from "../src/index.ts";

const PATHS = {
  production: `src/build/plan.ts src/dist/ring.rs src/latest.ts src/_pytest/fixtures.py app/Contest.java src/spec/parse.ts
    src/main/java/com/example/samples/Owner.java src/config.ts src/file-lock.ts src/docs/render.ts`,
  test: `test_cart.py cart_test.go src/cart.spec.ts src/FooTest.java testing/python/collect.py tests/regression.rs
    src/__tests__/cart.js spec/cart_spec.rb test-utils/clock.test.ts shop/tests_e2e/e2e_test_cart.py
    tests/Unit/CartTest.php`,
  fixture: `conftest.py tests/utils/user.py tests/helpers.ts pkg/testdata/a_test.go src/__mocks__/fs.ts tests/cases.json
    tests/TestCase.php tests/PlusTestCase.php tests/Fakes/FakeMailer.php`,
  example: `examples/basic/main.go benches/walk.rs src/Button.stories.tsx`,
  generated: `api/a.pb.go a_pb2.py a_pb2_grpc.py web/a_pb.ts sdk.gen.ts proto/gen/a.go lib.min.js web/dist/a.js
    pnpm-lock.yaml Cargo.lock`,
  vendored: `vendor/lib/a_test.go third_party/z.c`,
  docs: `README.md docs/conf.py LICENSE`,
  config: `package.json .github/workflows/ci.yml vite.config.ts Dockerfile .env.local go.mod`,
};

it.each(FILE_ROLES)("knows %s files", (role) => {
  const paths = PATHS[role].split(/\s+/);
  expect(paths.map((path) => [path, roleOfPath(path)])).toEqual(paths.map((path) => [path, role]));
});
