// Module hooks that let a user's model stand alone, in a folder with no package.json or node_modules.

let library;

export function initialize(data) {
  library = data.library;
}

export async function resolve(specifier, context, next) {
  // The running copy, so that the model and the engine share one zod and one InputError.
  if (specifier === "oddsmith") return { url: library, format: "module", shortCircuit: true };
  const resolved = await next(specifier, context).catch((error) => {
    if (specifier !== "zod") throw error;
    return next(specifier, { ...context, parentURL: library });
  });
  // Without a package.json that says so, a .ts file would be taken for CommonJS.
  return /\.ts$/.test(resolved.url) && !resolved.url.includes("/node_modules/")
    ? { ...resolved, format: "module" }
    : resolved;
}
