import { appendFileSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Agent, Content } from "@fovea/engine";
import { contentHash } from "@fovea/workspace";
import { Lock } from "./lock.ts";
import { PRIVATE_FILE, PRIVATE_FOLDER, storeFolder } from "./store.ts";

/** Something that the engine should know, and that can wait until it next runs. It holds no text of the user's. */
export type Note =
  | { readonly is: "read" | "editing" | "edited"; readonly path: string; readonly content?: Content | undefined }
  | { readonly is: "compacted" };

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
    return new Conversation(contentHash(`${repository}\0${hostsId}`));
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
      else if (note.is === "read") await agent.noteRead(note.path, note.content);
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
