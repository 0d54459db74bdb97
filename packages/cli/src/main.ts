#!/usr/bin/env node
import module from "node:module";

// From version 22 on, Node can keep compiled code between runs. That holds only for what is loaded after this line.
(module as { enableCompileCache?: () => unknown }).enableCompileCache?.();
await import("./cli.ts");
