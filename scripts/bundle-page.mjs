// Builds what `hangman page` puts into a page, so that making one needs no bundler.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "rolldown";

const [source, target] = ["src/page/browser", "dist/src/page"];

/** The folders of the packages whose code is in a page. */
const packages = new Set(["."]);

for (const [entry, name] of [
  ["main.tsx", "app.js"],
  ["worker.ts", "worker.js"],
]) {
  const { output } = await build({
    input: `./${source}/${entry}`,
    platform: "browser",
    resolve: { alias: { "hangman-arena/game": `${process.cwd()}/src/game.ts` } },
    output: { file: `${target}/${name}`, format: "iife", minify: true },
  });
  for (const id of output[0].moduleIds) {
    const folder = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0];
    if (folder) packages.add(folder);
  }
}

const licences = [...packages].map((folder) => {
  const { name } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  return `${name}\n\n${readFileSync(`${folder}/LICENSE`, "utf8")}`;
});
writeFileSync(`${target}/licences.txt`, licences.join("\n\n"));
copyFileSync(`${source}/style.css`, `${target}/style.css`);
