// The pictures of the classic style, as its assignment draws them.
const BODIES = [
  ["", "", "", ""],
  ["    O", "", "", ""],
  ["    O", "    |", "", ""],
  ["    O", "    |", "    |", ""],
  ["    O", "   /|", "    |", ""],
  ["    O", "   /|\\", "    |", ""],
  ["    O", "   /|\\", "    |", "   /"],
  ["    O", "   /|\\", "    |", "   / \\"],
];

export const picture = (step) =>
  ["______", "|    |", ...BODIES[step].map((row) => `|${row}`), "|________"]
    .map((row) => `        ${row}\n`)
    .join("");
