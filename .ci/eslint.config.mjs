import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/.*/", "build/", "wordlab-site/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, FileReaderSync: "readonly" } } },
  { files: ["**/deno_host.js", "**/rehearse.js"], languageOptions: { globals: { Deno: "readonly" } } },
];
