/** What `examples/site/main.rs` puts at the top of the service worker. */
declare const RELEASE: { version: string; files: string[]; weights: string[] };
