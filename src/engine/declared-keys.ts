// Which keys a schema declares at each depth, seen through lists, defaults, unions and steps that respell the input.

import type * as z from "zod";

type Schema = z.core.$ZodType;
type Holder = z.core.$ZodObjectDef | z.core.$ZodRecordDef;

/** The objects and records that a value, or each entry of a list, may be checked as. */
function holdersOf(schema: Schema, seen = new Set<Schema>()): Holder[] {
  if (seen.has(schema)) return [];
  seen.add(schema);
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const within = (...parts: Schema[]): Holder[] => parts.flatMap((part) => holdersOf(part, seen));
  switch (def.type) {
    case "object":
    case "record":
      return [def];
    case "array":
      return within(def.element);
    case "tuple":
      return within(...def.items);
    case "pipe":
      return within(def.in, def.out);
    case "union":
      return within(...def.options);
    case "intersection":
      return within(def.left, def.right);
    case "lazy":
      return within(def.getter());
    default:
      return "innerType" in def ? within(def.innerType) : [];
  }
}

const optionalParts = new WeakSet<Schema>();

/** Marks a key's schema as a thing that an entry may lack, as a room may monsters. A path through it makes none. */
export function optionalPart<S extends Schema>(schema: S): S {
  optionalParts.add(schema);
  return schema;
}

/** What a schema says of the keys at one place in its input. */
export class DeclaredKeys {
  private readonly holders: Holder[];
  private readonly inner = new Map<string, DeclaredKeys>();

  constructor(...schemas: Schema[]) {
    this.holders = schemas.flatMap((schema) => holdersOf(schema));
  }

  has(key: string): boolean {
    return this.declared(key).length > 0;
  }

  isOptionalPart(key: string): boolean {
    return this.declared(key).some((schema) => optionalParts.has(schema));
  }

  /** Whether the schema says anything of keys here. */
  get isKnown(): boolean {
    return this.holders.length > 0;
  }

  get names(): string[] {
    return [...new Set(this.holders.flatMap((def) => (def.type === "object" ? Object.keys(def.shape) : [])))];
  }

  /** Whether a key is neither kept nor refused. */
  drops(key: string): boolean {
    return this.isKnown && !this.has(key) && this.holders.every((def) => def.type === "object" && !def.catchall);
  }

  /** What stands for a key that is left out, if its schema gives that outright. */
  defaultOf(key: string): unknown {
    const def = (this.declared(key)[0] as z.core.$ZodTypes | undefined)?._zod.def;
    return def?.type === "default" || def?.type === "prefault" ? def.defaultValue : undefined;
  }

  /** Whether only the declared keys are kept. */
  get isClosed(): boolean {
    const isOpen = (def: Holder): boolean =>
      def.type === "record" || (def.catchall?._zod.def.type ?? "never") !== "never";
    return this.isKnown && !this.holders.some(isOpen);
  }

  under(key: string): DeclaredKeys {
    const schemaIn = (def: Holder): Schema | undefined =>
      def.type === "record" ? def.valueType : Object.hasOwn(def.shape, key) ? def.shape[key] : def.catchall;
    const keys = this.inner.get(key) ?? new DeclaredKeys(...this.holders.flatMap((def) => schemaIn(def) ?? []));
    this.inner.set(key, keys);
    return keys;
  }

  private declared(key: string): Schema[] {
    return this.holders.flatMap((def) =>
      def.type === "object" && Object.hasOwn(def.shape, key) ? def.shape[key] : [],
    );
  }
}
