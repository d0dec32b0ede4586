// oxlint-disable no-restricted-globals -- Only Buffer can copy a string as UTF-16, and it does no I/O.
let room = new Uint16Array(0);
let bytes = Buffer.from(room.buffer);

/**
 * A text's UTF-16 code units and a closing 0, in memory that the next call takes over. A loop over them is several times
 * quicker than one over `charCodeAt`, which asks at each step how the string is stored.
 */
export function codeUnits(text: string): Uint16Array {
  if (room.length <= text.length) {
    room = new Uint16Array(Math.max(text.length + 1, room.length * 2));
    bytes = Buffer.from(room.buffer);
  }
  bytes.write(text, "utf16le");
  room[text.length] = 0;
  return room;
}
