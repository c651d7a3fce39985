// An IDE's side of MCP. Each line of input calls one of the client's methods, and gets one line back.
// Usage: node client.js REVISION|legacy COMMAND [ARGUMENT…]
import { createInterface } from "node:readline";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const [revision, command, ...args] = process.argv.slice(2);
const mode = revision === "legacy" ? revision : { pin: revision };
const client = new Client({ name: "typescript", version: "1" }, { versionNegotiation: { mode } });
await client.connect(new StdioClientTransport({ command, args, env: process.env }));

for await (const line of createInterface({ input: process.stdin })) {
  const [method, ...parameters] = JSON.parse(line);
  console.log(JSON.stringify(await client[method](...parameters)));
}
await client.close();
