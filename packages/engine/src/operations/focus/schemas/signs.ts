// Tells from the index alone whether a name is worth reading migrations and models for.
import { familyOf, filesHolding, type Graph, type NodeId, type SymbolMatches } from "@fovea/graph";
import { clientOfSchema, MIGRATION_FILES, ORMS } from "@fovea/rules";
import { holdsTerm } from "@fovea/search";

/** Whether a schema or a migration holds a name. */
export const isInSchemaFile = (graph: Graph, name: string): boolean =>
  filesHolding(graph, name).some((file) => {
    const language = graph.language(file);
    return language === "sql" || !!clientOfSchema(language) || MIGRATION_FILES.source.test(graph.paths[file]!);
  });

/** Whether a definition's file has a word by which an ORM names tables. */
function isNearOrm(graph: Graph, node: NodeId): boolean {
  const file = graph.fileOf(node);
  const orms = ORMS.filter(({ family }) => family === familyOf(graph, file));
  return orms.some(({ models }) => models?.words.some((word) => holdsTerm(graph, file, word)));
}

/** Of more definitions than this, the rest are not looked at. */
const MAX_ASKED = 4;

const pluralsOf = (name: string): string[] => [`${name}s`, name.replace(/y$/, "ies"), `${name}es`];
const singularsOf = (name: string): string[] => [name.slice(0, -1), name.replace(/ies$/, "y"), name.slice(0, -2)];

/** Whether a name that code defines may be of a table, a column or a model as well. */
export function mayBeOfSchema(graph: Graph, name: string, { best, others }: SymbolMatches): boolean {
  if ([...best, ...others].some((node) => graph.kind(node) === "table")) return true;
  const data = best.filter((node) => ["field", "class", "decl"].includes(graph.kind(node)));
  if (data.length === 0) {
    // A function's name may be a table's if a class has its singular, as a model would.
    const models = /^[a-z_]+s$/.test(name) ? singularsOf(name).flatMap((one) => graph.spelledLike(one)) : [];
    return models.some((node) => graph.kind(node) === "class");
  }
  const types = data.slice(0, MAX_ASKED).map((node) => (graph.kind(node) === "field" ? graph.owner(node) : node));
  const typeNames = types.filter((node) => graph.kind(node) === "class").map((node) => graph.name(node));
  const names = new Set([graph.name(data[0]!), ...typeNames, ...typeNames.flatMap(pluralsOf)]);
  return types.some((node) => isNearOrm(graph, node)) || [...names].some((one) => isInSchemaFile(graph, one));
}
