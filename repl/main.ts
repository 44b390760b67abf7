#!/usr/bin/env node
/** The `syndeton` program. */
import process from "node:process";
import { main } from "./program.ts";

process.exitCode = await main(process.argv.slice(2));
