import { folderHolding, pathFrom, type TestFile, type Tooling } from "../tooling.ts";

export const tooling: Tooling = {
  names: {
    test: /^(?:e2e_)?test_.*\.py$|^tests?\.py$/,
    fixture: /^conftest\.py$/,
    config: /^(?:setup\.py|requirements[\w-]*\.txt)$/,
  },
  installed: /site-packages|\.?venv/,
  // pytest also collects whatever `python_files` names, which `testing/` folders commonly use.
  picksTestsByName: /^(?!\/testing\/).*\.py$/s,
  testRun(test) {
    const folder = pytestFolder(test);
    return folder === undefined ? undefined : { folder, program: "pytest", target: pathFrom(folder, test.path) };
  },
  runners: [{ command: /^pytest(?: |$)/, files: /\.py$/ }],
};

function pytestFolder(test: TestFile): string | undefined {
  const configured = test.folders.find((folder) => {
    const manifest = test.manifest(folder, "pyproject.toml");
    return (manifest?.kind === "pyproject.toml" && manifest.usesPytest) || test.has(folder, "pytest.ini");
  });
  if (configured !== undefined || folderHolding(test, "conftest.py") === undefined) return configured;
  return folderHolding(test, "pyproject.toml", "setup.py") ?? "";
}
