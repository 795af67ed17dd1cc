/** A digest of the site's files, which the build fills in. */
declare const SITE_VERSION: string;
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "pyodide/pyodide.asm.mjs";
