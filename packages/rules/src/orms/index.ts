import { activeRecord, RAILS_SCHEMA } from "./active-record/index.ts";
import { djangoModels } from "./django/index.ts";
import { drizzle } from "./drizzle/index.ts";
import { eloquent } from "./eloquent/index.ts";
import { entityFramework } from "./entity-framework/index.ts";
import type { GeneratedClient } from "./generated-client.ts";
import { jpa } from "./jpa/index.ts";
import { knex } from "./knex/index.ts";
import type { Orm } from "./orm.ts";
import { prismaClient } from "./prisma/client.ts";
import { prisma } from "./prisma/index.ts";
import type { Checkpoint } from "./sql/index.ts";
import { sqlAlchemy, sqlAlchemyCore, sqlModel } from "./sqlalchemy/index.ts";

export type { GeneratedClient, Operation } from "./generated-client.ts";
export type * from "./orm.ts";
export { QUERY_BUILDERS } from "./query-builders/index.ts";
export * from "./sql/grammar.ts";
export { COLUMN_HELPERS, MIGRATION_FILES, SQL_ACCESS } from "./sql/index.ts";

/** Of those that fit a declaration, the first counts. */
export const ORMS: readonly Orm[] = [
  prisma,
  drizzle,
  knex,
  djangoModels,
  sqlModel,
  sqlAlchemy,
  sqlAlchemyCore,
  activeRecord,
  jpa,
  entityFramework,
  eloquent,
];

export const CHECKPOINTS: readonly Checkpoint[] = [RAILS_SCHEMA];

/** By the family of languages that it is used in. */
export const GENERATED_CLIENTS: ReadonlyMap<string, GeneratedClient> = new Map([[prismaClient.family, prismaClient]]);

export const clientOfSchema = (language: string): GeneratedClient | undefined =>
  language === prismaClient.schemaLanguage ? prismaClient : undefined;
