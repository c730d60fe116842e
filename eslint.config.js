import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["public/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["public/{boot,card,download,offline,parts,tables,workers}.js"], languageOptions: { sourceType: "module" } },
  { files: ["public/wiki/**"], languageOptions: { ecmaVersion: 5 } },
  { files: ["scripts/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
