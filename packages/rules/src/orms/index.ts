import type { GeneratedClient } from "./generated-client.ts";
import { prismaClient } from "./prisma/client.ts";

export type { GeneratedClient, Operation } from "./generated-client.ts";

/** By the family of languages that it is used in. */
export const GENERATED_CLIENTS: ReadonlyMap<string, GeneratedClient> = new Map([[prismaClient.family, prismaClient]]);

export const clientOfSchema = (language: string): GeneratedClient | undefined =>
  language === prismaClient.schemaLanguage ? prismaClient : undefined;
