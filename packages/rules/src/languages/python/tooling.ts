import { folderHolding, pathFrom, type TestFile, type TestRun, type Tooling } from "../tooling.ts";

export const tooling: Tooling = {
  names: {
    test: /^(?:e2e_)?test_.*\.py$|^tests?\.py$/,
    fixture: /^conftest\.py$/,
    config: /^(?:setup\.py|requirements[\w-]*\.txt)$/,
  },
  installed: /site-packages|\.?venv/,
  // pytest also collects whatever `python_files` names, which `testing/` folders commonly use.
  picksTestsByName: /^(?!\/testing\/).*\.py$/s,
  testRun,
  runners: [{ command: /^pytest(?: |$)/, files: /\.py$/ }],
};

const LAUNCHERS = { "uv.lock": "uv run ", "poetry.lock": "poetry run ", "pdm.lock": "pdm run " };

function testRun(test: TestFile): TestRun | undefined {
  const [, launcher = ""] = Object.entries(LAUNCHERS).find(([lock]) => folderHolding(test, lock) !== undefined) ?? [];
  const run = (folder: string, program: string, spell = (path: string): string => path): TestRun => ({
    folder,
    program: launcher + program,
    target: spell(pathFrom(folder, test.path)),
  });
  const configured = pytestFolder(test);
  if (configured !== undefined) return run(configured, "pytest");
  const site = folderHolding(test, "manage.py");
  const project = site ?? folderHolding(test, "pyproject.toml", "setup.py", "setup.cfg", "tox.ini") ?? "";
  // Only pytest collects plain functions. As a module, it can import from the folder that it starts in.
  if (/^(?:(?:import|from) pytest\b|(?:async )?def test)/m.test(test.text)) return run(project, "python -m pytest");
  if (site !== undefined)
    return run(site, "python manage.py test", (path) => path.replace(/\.py$/, "").replaceAll("/", "."));
  return /^(?:import|from) unittest\b(?!\.mock| import mock)/m.test(test.text)
    ? run(project, "python -m unittest")
    : undefined;
}

function pytestFolder(test: TestFile): string | undefined {
  const configured = test.folders.find((folder) => {
    const manifest = test.manifest(folder, "pyproject.toml");
    return (manifest?.kind === "pyproject.toml" && manifest.usesPytest) || test.has(folder, "pytest.ini");
  });
  if (configured !== undefined || folderHolding(test, "conftest.py") === undefined) return configured;
  return folderHolding(test, "pyproject.toml", "setup.py") ?? "";
}
