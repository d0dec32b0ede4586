import type { Reading, Sources } from "../sources.ts";
import type { Table, TableColumn } from "../tables.ts";
import { type Access, distinct, type Statement } from "./access.ts";
import { columnInStatements, columnOnRows, columnThroughField } from "./columns.ts";
import { statementsOnModel } from "./orm.ts";
import { statementsInSql } from "./sql.ts";

function* statementsOn(sources: Sources, { name, models }: Table): Reading<Statement[]> {
  const statements = yield* statementsInSql(sources, name);
  for (const model of models) statements.push(...(yield* statementsOnModel(sources, model)));
  return statements;
}

/** The lines that write or read a table, outside its migrations. */
export function* accessesOfTable(sources: Sources, table: Table): Reading<Access[]> {
  return distinct(yield* statementsOn(sources, table));
}

/** The lines that write or read a column or its field, and the statements on its table that take every column. */
export function* accessesOfColumn(
  sources: Sources,
  column: TableColumn,
): Reading<{ named: Access[]; whole: Access[] }> {
  const statements = yield* statementsOn(sources, column.table);
  const named = columnInStatements(sources, statements, column);
  for (const { node, model } of column.fields)
    if (node !== undefined) named.push(...(yield* columnThroughField(sources, model, node)));
  for (const model of column.table.models) {
    const field = column.fields.find((one) => one.model === model)?.field ?? column.name;
    named.push(...(yield* columnOnRows(sources, model, field)));
  }
  const whole = statements.filter(
    ({ file, span, language }) => language === "sql" && /\bselect\s+(?:\w+\.)?\*/i.test(sources.code(file).slice(span)),
  );
  const isDeclaration = ({ file, line }: Access): boolean =>
    column.fields.some((one) => one.file === file && one.line === line);
  return { named: distinct(named).filter((one) => !isDeclaration(one)), whole: distinct(whole) };
}
