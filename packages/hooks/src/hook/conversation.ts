import { appendFileSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Agent, Content } from "@fovea/engine";
import { Lock } from "./lock.ts";
import { nameFor, PRIVATE_FILE, PRIVATE_FOLDER, storeFolder } from "./store.ts";

/** Something that the engine should know, and that can wait until it next runs. It holds no text of the user's. */
export type Note =
  | { readonly is: "read"; readonly path: string; readonly stamp: string }
  | { readonly is: "editing" | "edited"; readonly path: string; readonly content?: Content | undefined }
  | { readonly is: "compacted" };

/** What a file held that has changed since it was read. */
const EARLIER: Content = { sha1: "" };

/** It changes when the file does. Nothing if there is no such file or folder. */
export function stampOf(path: string): string | undefined {
  try {
    const { ino, size, ctimeMs } = statSync(path);
    return `${ino} ${size} ${ctimeMs}`;
  } catch {
    return undefined;
  }
}

/** What the hooks of one model's context share, in one repository. */
export class Conversation {
  /** Also the id of its `Agent`. */
  readonly id: string;
  /** Held by the process that checks or indexes for it, so that each thing is said once. */
  readonly turn: Lock;
  readonly #folder: string;

  constructor(id: string) {
    this.id = id;
    this.#folder = join(storeFolder("conversations"), id);
    this.turn = new Lock(join(this.#folder, "turn"));
  }

  static of(repository: string, hostsId: string): Conversation {
    return new Conversation(nameFor(`${repository}\0${hostsId}`));
  }

  /** True the first time. */
  open(): boolean {
    return mkdirSync(this.#folder, { recursive: true, mode: PRIVATE_FOLDER }) !== undefined;
  }

  note(notes: readonly Note[]): void {
    const lines = notes.map((note) => `${JSON.stringify(note)}\n`).join("");
    if (lines !== "") appendFileSync(join(this.#folder, "notes"), lines, { mode: PRIVATE_FILE });
  }

  /** Tells the agent all that was noted since the engine last ran. */
  async catchUp(agent: Agent): Promise<void> {
    for (const note of this.#takeNotes())
      if (note.is === "compacted") await agent.resetDisclosure();
      else if (note.is === "read")
        await agent.noteRead(note.path, stampOf(note.path) === note.stamp ? undefined : EARLIER);
      else if (note.is === "editing") await agent.noteEditing(note.path, note.content);
      else await agent.noteEdit({ path: note.path, after: note.content });
  }

  #takeNotes(): Note[] {
    const taken = join(this.#folder, `notes-${process.pid}`);
    try {
      renameSync(join(this.#folder, "notes"), taken);
      const lines = readFileSync(taken, "utf8").split("\n").slice(0, -1);
      return lines.map((line) => JSON.parse(line) as Note);
    } catch {
      // There are none, or they are damaged, as anything in a cache may be.
      return [];
    } finally {
      rmSync(taken, { force: true });
    }
  }
}
