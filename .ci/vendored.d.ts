// Others' scripts, which the site's build puts beside ours.
declare module "*/fflate.js";
declare module "*/lite.js";
declare module "*/pyodide.js";
declare module "*/pyodide.mjs";
declare module "*/pyodide.asm.js";
declare module "*/filesystem.js";

declare var Deno: any;
declare module "*/route.js";
declare var FileReaderSync: any;
declare module "*/frame_host.js";
declare module "*/python.js";
declare module "*/build.js";
