// What wasm-bindgen makes of `src/lib.rs`.
import type { Place } from "./messages.js";

export default function init(options: { module_or_path: URL }): Promise<WebAssembly.Exports>;
export function addImports(more: WebAssembly.Imports): void;

export class App {
  constructor(place: Place, fetchWeights: () => Promise<Uint8Array[]>);
  open(query: string): Promise<string>;
  ask(query: string, posted?: string): Promise<string>;
  follow(query: string): Promise<Follower | undefined>;
}

export class Follower {
  next(): Promise<string>;
}
