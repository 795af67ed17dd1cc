// What `console.log` prints. Texts and numbers are exact; a list, which is never an answer, is not wrapped.

/** @type {(value: unknown, depth: number) => string} */
function shown(value, depth) {
  if (typeof value === "string") return depth > 0 ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 2) return Array.isArray(value) ? "[Array]" : "[Object]";
  if (Array.isArray(value)) return `[ ${value.map((item) => shown(item, depth + 1)).join(", ")} ]`.replace("[  ]", "[]");
  return `{ ${Object.entries(value).map(([key, item]) => `${key}: ${shown(item, depth + 1)}`).join(", ")} }`;
}

/** @param {unknown[]} values */
export function format([...values]) {
  if (typeof values[0] === "string" && values.length > 1) {
    /** @param {string} mark */
    const filled = (mark) => {
      if (mark === "%%" || values.length < 2) return mark === "%%" ? "%" : mark;
      const [value] = values.splice(1, 1);
      return shown(mark === "%s" || typeof value === "bigint" ? value : (mark === "%i" ? Math.trunc : Number)(Number(value)), 0);
    };
    values[0] = values[0].replace(/%[sdif%]/g, filled);
  }
  return values.map((value) => shown(value, 0)).join(" ");
}
