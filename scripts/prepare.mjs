// Mends `npm install --global git+…` before the build. npm passes --global on to the install that
// prepares its temporary clone, so the clone gets no build tools and is linked where the package belongs.
import { execSync } from "node:child_process";
import { mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const isGlobalClone =
  process.env.npm_config_global === "true" && /[\\/]git-clone[^\\/]*$/.test(process.cwd());

if (isGlobalClone) {
  execSync("npm ci --global=false --prefix . --include=dev --ignore-scripts", { stdio: "inherit" });
  const installed = join(execSync("npm root --global", { encoding: "utf8" }).trim(), "pocket-arcade");
  if (realpathSync(installed) === realpathSync(".")) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
