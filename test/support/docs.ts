import { readFileSync } from "node:fs";

export function examplesIn(page, language) {
  const blocks = [...readFileSync(`docs/${page}.md`, "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms)];
  const examples = blocks.filter(([, tag]) => tag === language).map(([, , code]) => code);
  if (examples.length === 0) throw new Error(`docs/${page}.md has no ${language} example.`);
  return examples;
}
