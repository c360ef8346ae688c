// Loaded into a measured command, to tell the most memory that its process ever held.
import { writeSync } from "node:fs";

process.on("exit", () => writeSync(2, `peak kilobytes: ${process.resourceUsage().maxRSS}\n`));
